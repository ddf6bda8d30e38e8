/** A data set that ships with the site. Its sources are `data/ID.edges.csv` and `data/ID.nodes.csv`, or `data/ID.points.csv`. */
export interface GalleryEntry {
  title: string;
  about: string;
  citation: string;
  terms: string;
  /** The columns that hold a known split, with what to call each. */
  truths?: Record<string, string>;
  arePoints?: boolean;
  /** The linkage that it was made to show. */
  linkage?: 'centroid';
}

const NETWORKX = 'From NetworkX 3.6.1, under the BSD-3-Clause licence.';
const GRAPH_TOOL =
  'From Debian’s python3-graph-tool 2.45, which declares it public domain. Its authors ask for a citation.';
const OWN = { citation: 'Modscope', terms: 'Made for the lessons, under the project’s licence.' };
const MADE_UP = { ...OWN, arePoints: true, truths: { class: 'Source' } };
const SCIKIT = {
  terms: 'From scikit-learn 1.9.1, under the BSD-3-Clause licence.',
  arePoints: true,
};
const KARATE_SPLITS = { club: 'Club joined (17 / 17)', faction: 'Faction (16 / 18)' };

export const gallery: Record<string, GalleryEntry> = {
  karate: {
    title: 'Karate club',
    about: 'Friendships among 34 members of a club that later broke in two.',
    citation: 'Zachary 1977',
    terms: NETWORKX,
    truths: KARATE_SPLITS,
  },
  'karate-weighted': {
    title: 'Karate club, weighted',
    about: 'The same club, with the strength of each friendship. This is NetworkX’s default.',
    citation: 'Zachary 1977',
    terms: NETWORKX,
    truths: KARATE_SPLITS,
  },
  'three-modules': {
    title: 'Three modules',
    about: '12 nodes and 27 edges, made to work Q out by hand.',
    ...OWN,
    truths: { module: 'Module' },
  },
  'five-nodes': {
    title: 'Five nodes',
    about: '7 edges, made to work a Laplacian out by hand.',
    ...OWN,
  },
  'one-cut': {
    title: 'One cut',
    about: '7 edges inside a set, 3 across and 12 outside, to score by hand.',
    ...OWN,
    truths: { side: 'Side' },
  },
  'broken-bridge': {
    title: 'Broken bridge',
    about: 'Louvain leaves one of its communities in two pieces.',
    ...OWN,
  },
  citations: {
    title: 'Citations',
    about: '11 made-up papers, each citing older ones. Directed, with no cycle.',
    ...OWN,
  },
  florentine: {
    title: 'Florentine families',
    about: 'Marriages among 15 families. Small enough to follow by hand.',
    citation: 'Breiger and Pattison 1986',
    terms: NETWORKX,
  },
  dolphins: {
    title: 'Dolphins',
    about: '62 bottlenose dolphins, linked when often seen together.',
    citation: 'Lusseau et al. 2003',
    terms: GRAPH_TOOL,
  },
  lesmis: {
    title: 'Les Misérables',
    about: '77 characters, weighted by how often they appear together.',
    citation: 'Knuth 1993',
    terms: NETWORKX,
  },
  polbooks: {
    title: 'Political books',
    about: '105 books on US politics, linked when bought together.',
    citation: 'V. Krebs; labels by M. Newman',
    terms: GRAPH_TOOL,
    truths: { leaning: 'Leaning' },
  },
  football: {
    title: 'College football',
    about: 'One season’s games among 115 teams, which play in conferences.',
    citation: 'Girvan and Newman 2002; corrected conferences by T. S. Evans',
    terms: GRAPH_TOOL,
    truths: { conference: 'Conference', conference_evans: 'Conference, corrected' },
  },
  celegans: {
    title: 'C. elegans',
    about: 'Synapses and gap junctions among a worm’s 279 neurons.',
    citation: 'Varshney et al. 2011',
    terms: 'From cect 0.3.5, under the MIT licence.',
    truths: { cell_type: 'Cell type' },
  },
  netscience: {
    title: 'Network scientists',
    about: 'Co-authorship among 379 scientists: the largest component.',
    citation: 'Newman 2006',
    terms: GRAPH_TOOL,
  },
  brain: {
    title: 'Human brain',
    about: '400 regions at rest, each linked to its ten strongest correlations.',
    citation: 'Vos de Wael et al. 2018; atlas of Schaefer et al. 2018; networks of Yeo et al. 2011',
    terms:
      'From brainspace 0.3.0 (BSD-3-Clause), with names from templateflow 25.1.2 (Apache-2.0). ' +
      'Data were provided by the Human Connectome Project, WU-Minn Consortium (Principal ' +
      'Investigators: David Van Essen and Kamil Ugurbil; 1U54MH091657) funded by the 16 NIH ' +
      'Institutes and Centers that support the NIH Blueprint for Neuroscience Research; and by the ' +
      'McDonnell Center for Systems Neuroscience at Washington University. The project’s Open ' +
      'Access Data Use Terms apply; see humanconnectome.org.',
    truths: { network: 'Reference network' },
  },
  power: {
    title: 'Power grid',
    about: 'The 4,941 stations and substations of the western United States.',
    citation: 'Watts and Strogatz 1998',
    terms: GRAPH_TOOL,
  },
  'eight-points': {
    title: 'Eight points',
    about: 'Few enough to follow by hand.',
    ...OWN,
    arePoints: true,
  },
  'five-distances': {
    title: 'Five items',
    about: 'Given by their distances alone, as in an exam.',
    ...OWN,
    arePoints: true,
  },
  triangle: {
    title: 'Triangle',
    about: 'Three points on which centroid linkage inverts.',
    linkage: 'centroid',
    ...OWN,
    arePoints: true,
  },
  blobs: { title: 'Blobs', about: 'Three round clouds.', ...MADE_UP },
  chain: { title: 'Chain', about: 'Two clouds, with a bridge of points between them.', ...MADE_UP },
  moons: { title: 'Moons', about: 'Two arcs that reach into each other.', ...MADE_UP },
  rings: { title: 'Rings', about: 'One ring inside another.', ...MADE_UP },
  gaussians: {
    title: 'Four Gaussians',
    about: '200 points on a line, after von Luxburg.',
    ...MADE_UP,
  },
  iris: {
    title: 'Iris',
    about: 'Four measures of 150 flowers of three species.',
    citation: 'Fisher 1936',
    ...SCIKIT,
    truths: { class: 'Species' },
  },
  wine: {
    title: 'Wine',
    about: '13 measures of 178 wines. Standardise them first.',
    citation: 'Aeberhard and Forina',
    ...SCIKIT,
    truths: { class: 'Cultivar' },
  },
};
