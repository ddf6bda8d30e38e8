"""Has other tools write one small graph into written/, each in its own way."""

import json
from pathlib import Path

import igraph
import networkx as nx
import openpyxl
import scipy.io

OUT = Path(__file__).parent / "written"
EDGES = [("Ada", "Ben", 2.0), ("Ben", "Zoë", 1.5), ("Ada", "Zoë", 0.25), ("Zoë", "Dev", 1e-05), ("Dev", "Dev", 3.0)]

graph = nx.Graph()
graph.add_weighted_edges_from(EDGES)
for name in ("gml", "graphml", "gexf", "pajek", "edgelist", "weighted_edgelist"):
    getattr(nx, f"write_{name}")(graph, OUT / f"networkx.{name}")
for name in ("node_link", "adjacency", "cytoscape"):
    (OUT / f"networkx-{name}.json").write_text(json.dumps(getattr(nx, f"{name}_data")(graph)))

other = igraph.Graph.TupleList(EDGES, weights=True)
for name in ("gml", "graphml", "graphmlz", "pajek", "dot"):
    other.write(str(OUT / f"igraph.{name}"), format=name)

scipy.io.mmwrite(OUT / "scipy-sparse.mtx", nx.to_scipy_sparse_array(graph))
scipy.io.mmwrite(OUT / "scipy-dense.mtx", nx.to_numpy_array(graph))

edges, matrix = nx.to_pandas_edgelist(graph), nx.to_pandas_adjacency(graph)
edges.to_csv(OUT / "pandas-edges.csv")
edges.to_csv(OUT / "pandas-german.csv", sep=";", decimal=",", index=False)
edges.to_json(OUT / "pandas-records.json", orient="records")
matrix.to_csv(OUT / "pandas-matrix.csv")
matrix.to_excel(OUT / "pandas-matrix.xlsx", startrow=2, startcol=1)

book = openpyxl.Workbook()
book.active.title = "About"
book.active["A1"] = "Survey of the class"
for title, rows in {
    "Nodes": [("Id", "Team"), ("Ada", 1), ("Ben", 1), ("Zoë", 2), ("Dev", 2)],
    "Week 1": [("Who knows whom",), (), ("From", "To", "Weight"), *EDGES],
}.items():
    sheet = book.create_sheet(title)
    for row in rows:
        sheet.append(row)
book.save(OUT / "openpyxl-sheets.xlsx")
