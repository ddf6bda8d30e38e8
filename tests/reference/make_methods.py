"""Writes methods.json: igraph's Walktrap, Leiden and Infomap, NetworkX's centralities and scores, and
link clustering by SciPy's single linkage."""

import csv
import json
import random
from itertools import combinations
from pathlib import Path
from statistics import median

import igraph
import networkx as nx
import numpy as np
from scipy.cluster import hierarchy

HERE = Path(__file__).parent
GALLERY = HERE.parent.parent / "web/gallery/data"
SETS = "karate karate-weighted florentine dolphins lesmis polbooks football celegans netscience brain power"
random.seed(7)


def rounded(values) -> list:
    return [float(f"{it:.12g}") for it in values]


def drawn(nodes: int, edges: int, directed: bool = False, loops: int = 0) -> nx.Graph:
    graph = nx.gnm_random_graph(nodes, edges, seed=random.randrange(10**9), directed=directed)
    graph.add_edges_from((it, it) for it in random.sample(range(nodes), loops))
    for _, _, data in graph.edges(data=True):
        data["weight"] = round(random.uniform(0.2, 3), 6)
    return graph


def listed(graph: nx.Graph) -> dict:
    return {
        "nodes": len(graph),
        "ends": [end for edge in graph.edges for end in edge],
        "weights": [weight for _, _, weight in graph.edges(data="weight")],
        "directed": graph.is_directed(),
    }


def walktrap(index: int) -> dict:
    nodes, steps = random.randint(12, 60), random.randint(2, 5)
    graph = drawn(nodes, random.randint(nodes, 3 * nodes), loops=2 * (index % 4 == 0))
    given = listed(graph)
    tree = igraph.Graph(nodes, list(graph.edges)).community_walktrap(given["weights"], steps)
    return {**given, "steps": steps, "membership": tree.as_clustering().membership}


def centralities(index: int) -> dict:
    nodes, directed = random.randint(8, 30), index % 2 == 1
    graph = drawn(nodes, random.randint(nodes, 3 * nodes), directed, loops=2 * (index % 3 == 0))
    exact = {"max_iter": 10**6, "tol": 1e-14}
    hubs, authorities = nx.hits(graph, **exact)
    found = {
        "degree": dict(graph.degree(weight="weight")),
        "eigenvector": nx.eigenvector_centrality(graph, weight="weight", **exact),
        "katz": nx.katz_centrality_numpy(graph, 0.03, normalized=False, weight="weight"),
        "pagerank": nx.pagerank(graph, **exact),
        "hub": hubs,
        "authority": authorities,
        "closeness": nx.closeness_centrality(graph),
        "harmonic": {node: it / (nodes - 1) for node, it in nx.harmonic_centrality(graph).items()},
        "betweenness": nx.betweenness_centrality(graph, normalized=False),
    }
    if directed:
        found["in-degree"] = dict(graph.in_degree(weight="weight"))
        found["out-degree"] = dict(graph.out_degree(weight="weight"))
    return {**listed(graph), "scores": {name: rounded(it[node] for node in graph) for name, it in found.items()}}


def sets() -> dict:
    graph = drawn(24, 70)
    members = random.sample(range(24), random.randint(2, 20))
    seed = max(graph, key=graph.degree)
    rank = nx.pagerank(graph, personalization={seed: 1}, max_iter=10**5, tol=1e-15)
    inside = graph.subgraph(members)
    return {
        **listed(graph),
        "members": members,
        "scores": {
            "conductance": nx.conductance(graph, members, weight="weight"),
            "normalisedCut": nx.normalized_cut_size(graph, members, weight="weight"),
            "cut": nx.cut_size(graph, members, weight="weight"),
            "inside": inside.size("weight"),
            "tpr": sum(it > 0 for it in nx.triangles(inside).values()) / len(members),
        },
        "seed": seed,
        "rank": rounded(rank[node] for node in graph),
    }


def links() -> dict:
    graph = drawn(16, 40)
    rows = nx.to_numpy_array(graph)
    np.fill_diagonal(rows, rows.sum(1) / np.maximum(1, (rows > 0).sum(1)))
    edges = sorted(tuple(sorted(it)) for it in graph.edges)

    def distance(first, second) -> float:
        if not set(first) & set(second):
            return 2
        a, b = rows[list(set(first) ^ set(second))]
        return 1 - a @ b / (a @ a + b @ b - a @ b)

    def density(labels) -> float:
        groups = [[edge for edge, label in zip(edges, labels) if label == it] for it in set(labels)]
        sizes = [(len(it), len({end for edge in it for end in edge})) for it in groups]
        return 2 / len(edges) * sum(m * (m - n + 1) / (n - 2) / (n - 1) for m, n in sizes if n > 2)

    tree = hierarchy.linkage([distance(*pair) for pair in combinations(edges, 2)], "single")
    heights = [it for it in tree[:, 2] if it < 2]
    best = max(density(hierarchy.fcluster(tree, it + 1e-12, "distance")) for it in heights)
    return {**listed(graph), "heights": rounded(heights), "density": best}


def typical(name: str) -> dict:
    """The medians of 21 runs with igraph's defaults."""
    rows = list(csv.reader((GALLERY / f"{name}.edges.csv").open()))[1:]
    graph = igraph.Graph.TupleList((it[0], it[1]) for it in rows)
    weights = [float(it[2]) if len(it) > 2 else 1 for it in rows]
    scores = [graph.modularity(graph.community_leiden("modularity", weights), weights) for _ in range(21)]
    return {"leiden": median(scores), "infomap": median(graph.community_infomap(weights).codelength for _ in range(21))}


answers = {
    "walktrap": [walktrap(it) for it in range(40)],
    "centralities": [centralities(it) for it in range(16)],
    "sets": [sets() for _ in range(6)],
    "links": [links() for _ in range(6)],
    "gallery": {name: typical(name) for name in SETS.split()},
}
(HERE / "methods.json").write_text(json.dumps(answers, separators=(",", ":")) + "\n")
