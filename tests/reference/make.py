"""Writes answers.json from igraph and NetworkX. Needs the packages in requirements.txt."""

import csv
import json
import random
from pathlib import Path

import igraph
import networkx as nx

HERE = Path(__file__).parent
GALLERY = HERE.parent.parent / "web" / "gallery" / "data"


def random_graph(seed):
    """Real weights leave no ties, so every correct implementation takes the same steps."""
    rng = random.Random(seed)
    nodes = rng.randint(8, 36)
    edges = list(nx.gnm_random_graph(nodes, rng.randint(nodes, 3 * nodes), seed).edges)
    weights = [round(rng.uniform(0.1, 5), 6) for _ in edges]
    graph = igraph.Graph(nodes, edges)
    other = nx.empty_graph(nodes)
    other.add_weighted_edges_from((u, v, w) for (u, v), w in zip(edges, weights))

    def tree(dendrogram):
        counts = range(len(graph.components()), nodes + 1)
        cuts = {k: dendrogram.as_clustering(k).membership for k in counts[:6]}
        best = max(graph.modularity(dendrogram.as_clustering(k), weights) for k in counts)
        return {"cuts": cuts, "best": best}

    labels = [rng.randrange(4) for _ in range(nodes)]
    groups = [{node for node in other if labels[node] == label} for label in set(labels)]
    greedy = nx.community.greedy_modularity_communities(other, "weight", resolution=1.5)
    return {
        "nodes": nodes,
        "ends": [end for edge in edges for end in edge],
        "weights": weights,
        "labels": labels,
        "modularity": {g: nx.community.modularity(other, groups, resolution=g) for g in (0.5, 1, 2)},
        "girvan-newman": tree(graph.community_edge_betweenness(weights=weights)),
        "greedy": tree(graph.community_fastgreedy(weights=weights)),
        "greedyAtOneAndAHalf": nx.community.modularity(other, greedy, resolution=1.5),
    }


def gallery_graph(name):
    rows = list(csv.DictReader((GALLERY / f"{name}.edges.csv").open()))
    graph = igraph.Graph([(int(row["source"]) - 1, int(row["target"]) - 1) for row in rows])
    weights = [float(row.get("weight", 1)) for row in rows]
    random.seed(1)
    scores = [graph.modularity(graph.community_multilevel(weights), weights) for _ in range(200)]
    return {
        "nodes": graph.vcount(),
        "edges": graph.ecount(),
        "meanLouvain": sum(scores) / len(scores),
        "topScore": max(b / w for b, w in zip(graph.edge_betweenness(), weights)),
    }


names = sorted(path.name.split(".")[0] for path in GALLERY.glob("*.edges.csv"))
answers = {
    "versions": {"igraph": igraph.__version__, "networkx": nx.__version__},
    "random": [random_graph(seed) for seed in range(30)],
    "gallery": {name: gallery_graph(name) for name in names},
}
(HERE / "answers.json").write_text(json.dumps(answers, separators=(",", ":")) + "\n")
