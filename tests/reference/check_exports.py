"""Reads the files in exports/ with other tools. The engine's tests hold its output equal to them."""

import contextlib
import io
import json
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
import pandas as pd
from Bio import Phylo
from scipy.cluster import hierarchy

HERE = Path(__file__).parent
saved = json.loads((HERE.parent / "frozen" / "saved-v1.modscope").read_text())["graph"]
IDS, LABELS = saved["ids"], saved["labels"]
GRAPH = nx.empty_graph(IDS)
GRAPH.add_weighted_edges_from(
    (IDS[u], IDS[v], w) for u, v, w in zip(saved["ends"][::2], saved["ends"][1::2], saved["weights"])
)


def score(membership):
    return nx.community.modularity(GRAPH, nx.utils.groups(dict(zip(IDS, membership))).values())


def edges(graph):
    return {(frozenset((u, v)), w) for u, v, w in graph.edges(data="weight")}


for method in ("louvain", "girvan-newman", "greedy"):
    path = lambda ending: str(HERE / "exports" / f"{method}.{ending}")
    code = Path(path("python")).read_text()
    expected = float(code.rsplit(":", 1)[1])
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code)
    scores = [float(printed.getvalue())]

    for graph in (nx.read_graphml(path("graphml")), nx.read_gexf(path("gexf"))):
        assert edges(graph) == edges(GRAPH)
        assert [graph.nodes[node]["label"] for node in IDS] == LABELS
        scores.append(score(graph.nodes[node]["community"] for node in IDS))
    graph = igraph.Graph.Read_GraphML(path("graphml"))
    assert graph.vs["label"] == LABELS
    scores.append(graph.modularity([int(it) for it in graph.vs["community"]], "weight"))

    table = pd.read_csv(path("membership-csv"), dtype={"label": str})
    assert [label.removeprefix("'") for label in table["label"]] == LABELS
    sheet = pd.read_excel(path("membership-xlsx"), dtype={"label": str})
    assert list(sheet["label"]) == LABELS
    scores += [score(table["community"]), score(sheet["community"])]
    scores.append(pd.read_csv(path("trace-csv"))["q"].max())

    linkage = np.loadtxt(path("linkage"), delimiter=",")
    assert hierarchy.is_valid_linkage(linkage) and hierarchy.is_monotonic(linkage)
    for level in table.filter(regex=r"^k\d+$"):
        cut = hierarchy.fcluster(linkage, int(level[1:]), "maxclust")
        assert igraph.compare_communities(list(cut), list(table[level])) < 1e-12
    tree = Phylo.read(io.StringIO(Path(path("newick")).read_text()), "newick")
    assert {leaf.name: tree.distance(leaf) for leaf in tree.get_terminals()} == dict.fromkeys(LABELS, linkage[-1, 2])

    assert np.allclose(scores, expected, rtol=0, atol=1e-11), (scores, expected)
    print(f"{method}: {len(scores)} readings give Q = {expected}")
