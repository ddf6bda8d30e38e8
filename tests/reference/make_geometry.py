"""Writes geometry.json: SciPy's linkages, NumPy's eigenvalues and scikit-learn's graphs."""

import json
from pathlib import Path

import networkx as nx
import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from scipy.stats import entropy
from sklearn.decomposition import PCA
from sklearn.neighbors import kneighbors_graph
from sklearn.preprocessing import scale

HERE = Path(__file__).parent
GALLERY = HERE.parent.parent / "web/gallery/data"
METRICS = {
    "euclidean": "euclidean",
    "manhattan": "cityblock",
    "cosine": "cosine",
    "correlation": "correlation",
    "kl": lambda p, q: entropy(p, q) + entropy(q, p),
}
random = np.random.default_rng(6)


def rounded(values) -> list:
    return [float(f"{it:.13g}") for it in values]


def cut(tree: np.ndarray, k: int) -> list[int]:
    """By the count of merges, which an inversion does not disturb."""
    count = len(tree) + 1
    groups = {item: [item] for item in range(count)}
    for index, (a, b) in enumerate(tree[: count - k, :2].astype(int)):
        groups[count + index] = groups.pop(a) + groups.pop(b)
    return [next(min(it) for it in groups.values() if item in it) for item in range(count)]


def point_case(rows: np.ndarray) -> dict:
    trees = []
    for distance, metric in METRICS.items():
        for linkage in ["single", "complete", "average"] + ["centroid"] * (distance == "euclidean"):
            tree = hierarchy.linkage(pdist(rows, metric), linkage)
            cuts = {k: cut(tree, k) for k in (2, 5)}
            trees.append({"linkage": linkage, "distance": distance, "heights": rounded(tree[:, 2]), "cuts": cuts})
    near = kneighbors_graph(rows, 3)
    return {
        "rows": rows.tolist(),
        "trees": trees,
        "neighbours": sorted({(int(min(pair)), int(max(pair))) for pair in zip(*near.nonzero())}),
        "gaussianWeight": np.exp(-pdist(rows, "sqeuclidean") / 8).sum(),
        "standardised": rounded(scale(rows)[0]),
        "shown": PCA(2).fit(rows).explained_variance_ratio_.sum(),
    }


def graph_case(name: str, graph: nx.Graph, count: int, listed: bool = True) -> dict:
    graph = nx.convert_node_labels_to_integers(graph)
    forms = {"plain": nx.laplacian_matrix, "symmetric": nx.normalized_laplacian_matrix}
    case = {form: rounded(np.linalg.eigvalsh(make(graph).toarray())[:count]) for form, make in forms.items()}
    if listed:
        case["ends"] = [end for edge in graph.edges for end in edge]
        if nx.is_weighted(graph):
            case["weights"] = [it for _, _, it in graph.edges(data="weight")]
    return {"name": name, "nodes": len(graph), **case}


def gallery(name: str) -> nx.Graph:
    lines = (GALLERY / f"{name}.edges.csv").read_text().splitlines()[1:]
    return nx.parse_edgelist(lines, delimiter=",", data=[("weight", float)] * (lines[0].count(",") - 1))


def weighted(graph: nx.Graph) -> nx.Graph:
    nx.set_edge_attributes(graph, {edge: round(random.lognormal(0, 2), 4) + 0.001 for edge in graph.edges}, "weight")
    return graph


apart = nx.disjoint_union_all([nx.cycle_graph(300), nx.cycle_graph(300), nx.star_graph(150), nx.empty_graph(3)])
graphs = [graph_case(it, gallery(it), 34, False) for it in ["karate", "lesmis", "netscience", "brain", "power"]] + [
    graph_case("petersen", nx.petersen_graph(), 10),
    graph_case("small parts", nx.disjoint_union_all([nx.complete_graph(4), nx.path_graph(3), nx.empty_graph(2)]), 9),
    graph_case("large parts", apart, 20),
    graph_case("torus", nx.grid_2d_graph(26, 26, periodic=True), 14),
    graph_case("hypercube", nx.hypercube_graph(8), 12),
    graph_case("star", nx.star_graph(700), 6),
    graph_case("path", nx.path_graph(1500), 8),
    graph_case("barbell", nx.barbell_graph(25, 200), 8),
    graph_case("weighted tree", weighted(nx.random_labeled_tree(700, seed=1)), 10),
    graph_case("weighted mixed", weighted(nx.gnm_random_graph(300, 2400, seed=1)), 10),
]
points = [point_case(random.gamma(4, size=shape).round(5)) for shape in [(12, 3), (40, 4), (70, 9)]]
(HERE / "geometry.json").write_text(json.dumps({"points": points, "graphs": graphs}, separators=(",", ":")) + "\n")
