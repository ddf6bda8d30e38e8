"""Times the native peers on one thread, and makes the generated graphs.

Reads one JSON request a line and prints one JSON reply a line.
"""

import json
import random
import sys
import time
import warnings

import igraph
import networkit
import numpy
from scipy import sparse
from scipy.cluster import hierarchy
from sklearn import cluster, metrics

networkit.setNumberOfThreads(1)
warnings.simplefilter("ignore")


def lfr(nodes: int) -> networkit.Graph:
    generator = networkit.generators.LFRGenerator(nodes)
    generator.generatePowerlawDegreeSequence(16 if nodes > 500 else 8, min(100, nodes // 6), -2)
    generator.generatePowerlawCommunitySizeSequence(20, min(500, nodes // 4), -1)
    generator.setMu(0.3)
    return generator.generate()


def milliseconds_of(work) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def time_measures(a: list[int], b: list[int]) -> dict:
    labels = numpy.array(a), numpy.array(b)
    measures = {"ari": metrics.adjusted_rand_score, "nmi": metrics.normalized_mutual_info_score}
    measures["ami"] = metrics.adjusted_mutual_info_score
    return {name: milliseconds_of(lambda: measure(*labels)) for name, measure in measures.items()}


def generate(kind: str, nodes: int) -> dict:
    random.seed(1)
    networkit.setSeed(1, False)
    if kind in ("lfr", "weighted"):
        edges = list(lfr(nodes).iterEdges())
    elif kind == "dense":
        sizes = [nodes // 4] * 4
        edges = igraph.Graph.SBM([[0.6 if a == b else 0.2 for a in range(4)] for b in range(4)], sizes).get_edgelist()
    elif kind == "hubs":
        edges = igraph.Graph.Barabasi(nodes, 4).get_edgelist()
    else:
        edges = igraph.Graph.Lattice([round(nodes**0.5)] * 2, circular=False).get_edgelist()
    weights = [random.lognormvariate(0, 1) for _ in edges] if kind == "weighted" else None
    return {"nodes": nodes, "ends": [end for edge in edges for end in edge], "weights": weights}


MEASURES = {
    "eigenvector": igraph.Graph.eigenvector_centrality,
    "pagerank": igraph.Graph.pagerank,
    "authority": igraph.Graph.authority_score,
    "closeness": igraph.Graph.closeness,
    "harmonic": igraph.Graph.harmonic_centrality,
    "components": igraph.Graph.connected_components,
    "cores": igraph.Graph.coreness,
    "clustering": igraph.Graph.transitivity_local_undirected,
    "cliques": igraph.Graph.maximal_cliques,
    "paths": igraph.Graph.path_length_hist,
    "rewired": lambda graph: graph.copy().rewire(10 * graph.ecount()),
}
MODELS = {
    "erdos-renyi": lambda nodes: igraph.Graph.Erdos_Renyi(nodes, 10 / nodes),
    "watts-strogatz": lambda nodes: igraph.Graph.Watts_Strogatz(1, nodes, 5, 0.1),
    "sbm": lambda nodes: igraph.Graph.SBM(
        [[(80 if a == b else 20 / 9) / nodes for a in range(10)] for b in range(10)], [nodes // 10] * 10
    ),
}


class Peers:
    def __init__(self, nodes: int, ends: list[int], weights: list[float] | None) -> None:
        edges = list(zip(ends[::2], ends[1::2]))
        self.weights = weights
        self.igraph = igraph.Graph(nodes, edges)
        self.networkit = networkit.Graph(nodes, weighted=weights is not None)
        for index, (u, v) in enumerate(edges):
            self.networkit.addEdge(u, v, weights[index] if weights else 1)

    def time(self, task: str) -> dict:
        """Only the method is timed; the membership is taken from its result afterwards."""
        graph, weights = self.igraph, self.weights
        method = {
            "networkit-louvain": lambda: networkit.community.PLM(self.networkit, par="none").run(),
            "igraph-girvan-newman": lambda: graph.community_edge_betweenness(weights=weights),
            "igraph-greedy": lambda: graph.community_fastgreedy(weights=weights),
            "igraph-leiden": lambda: graph.community_leiden("modularity", weights),
            "igraph-infomap": lambda: graph.community_infomap(weights),
            "igraph-walktrap": lambda: graph.community_walktrap(weights),
            "igraph-betweenness": graph.betweenness,
        }[task]
        start = time.perf_counter()
        result = method()
        milliseconds = 1000 * (time.perf_counter() - start)
        if task == "networkit-louvain":
            membership = result.getPartition().getVector()
        elif isinstance(result, igraph.VertexDendrogram):
            membership = result.as_clustering().membership
        else:
            membership = getattr(result, "membership", result)
        return {"milliseconds": milliseconds, "membership": membership}


def time_spectral(nodes: int, ends: list[int], k: int, solver: str) -> dict:
    pairs = numpy.array(ends, dtype=numpy.int32)
    half = sparse.csr_matrix((numpy.ones(len(pairs) // 2), (pairs[::2], pairs[1::2])), shape=(nodes, nodes))
    matrix = half + half.T
    start = time.perf_counter()
    membership = cluster.spectral_clustering(matrix, n_clusters=k, eigen_solver=solver, random_state=1)
    return {"milliseconds": 1000 * (time.perf_counter() - start), "membership": membership.tolist()}


def serve() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if "generate" in request:
            reply = generate(**request["generate"])
        elif "read" in request:
            reply = {"milliseconds": milliseconds_of(lambda: igraph.Graph.Read_Ncol(request["read"], directed=False))}
        elif "lfr" in request:
            reply = {"milliseconds": milliseconds_of(lambda: lfr(request["lfr"]))}
        elif "measures" in request:
            reply = time_measures(*request["measures"])
        elif "linkage" in request:
            rows = numpy.array(request["rows"])
            reply = {"milliseconds": milliseconds_of(lambda: hierarchy.linkage(rows, request["linkage"]))}
        elif "spectral" in request:
            reply = time_spectral(**request["spectral"])
        elif "measure" in request:
            reply = {"milliseconds": milliseconds_of(lambda: MEASURES[request["measure"]](peers.igraph))}
        elif "model" in request:
            reply = {"milliseconds": milliseconds_of(lambda: MODELS[request["model"]](request["nodes"]))}
        elif "write" in request:
            reply = peers.igraph.write(request["write"], request["format"])
        elif "open" in request:
            reply = {"milliseconds": milliseconds_of(lambda: igraph.read(request["open"], request["format"]))}
        elif "load" in request:
            peers, reply = Peers(**request["load"]), {}
        else:
            reply = peers.time(request["time"])
        print(json.dumps(reply), flush=True)


serve()
