"""Writes labs.json: agreement from scikit-learn and SciPy, structure from NetworkX, optima from igraph.

Labellings are stored as recipes, which tests/engine/agreement.test.js follows too.
"""

import csv
import json
import math
import random
from collections import Counter
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.stats import entropy
from sklearn import metrics

HERE = Path(__file__).parent


def labelling(items, ka, kb, copy, seed):
    """`copy` in 100 of the second labels follow the first. A k of 0 gives each item its own label."""
    state, a, b = seed, [], []

    def below(count):
        nonlocal state
        state = state * 48271 % 2147483647
        return state % count

    for item in range(items):
        a.append(below(ka) if ka else item)
        own = below(kb) if kb else item
        b.append(a[-1] % (kb or items) if below(100) < copy else own)
    return a, b


def agreement(recipe):
    a, b = labelling(*recipe)
    (_, fp), (fn, tp) = metrics.cluster.pair_confusion_matrix(a, b).tolist()
    table = metrics.cluster.contingency_matrix(a, b, sparse=True)
    entropies = sum(entropy(list(Counter(it).values())) for it in (a, b))
    answers = {
        "ari": metrics.adjusted_rand_score(a, b),
        "nmi": metrics.normalized_mutual_info_score(a, b),
        "rand": metrics.rand_score(a, b),
        "vi": entropies - 2 * metrics.mutual_info_score(a, b),
        "jaccard": tp / (tp + fp + fn) if tp + fp + fn else 1,
        "f": 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else 1,
    }
    # Beyond this, these two need a dense table or hours.
    if math.prod(table.shape) <= 1_000_000:
        dense = table.toarray()
        answers["matching"] = dense[linear_sum_assignment(dense, maximize=True)].sum() / len(a)
        # With all items apart on both sides, scikit-learn divides one rounding error by another.
        if recipe[1] or recipe[2]:
            answers["ami"] = metrics.adjusted_mutual_info_score(a, b)
    return {"recipe": recipe, "answers": answers}


def structure(name):
    rows = list(csv.reader((HERE / f"../../web/gallery/data/{name}.edges.csv").open()))[1:]
    graph = nx.Graph([row[:2] for row in rows])
    sizes = Counter(map(len, nx.find_cliques(graph)))
    return {
        "cores": nx.core_number(graph),
        "clustering": nx.average_clustering(graph),
        "transitivity": nx.transitivity(graph),
        "meanPath": nx.average_shortest_path_length(graph),
        "diameter": nx.diameter(graph),
        "cliques": [sizes[size] for size in range(max(sizes) + 1)],
    }


def optimum(seed):
    random.seed(seed)
    graph = igraph.Graph.Erdos_Renyi(random.randint(12, 22), m=random.randint(20, 50))
    weights = [round(random.uniform(0.1, 3), 3) for _ in graph.es] if seed % 2 else None
    best = graph.community_optimal_modularity(weights=weights)
    return {
        "nodes": graph.vcount(),
        "ends": np.ravel(graph.get_edgelist()).tolist(),
        "weights": weights,
        "modularity": graph.modularity(best.membership, weights=weights),
    }


random.seed(1)
RECIPES = [
    [random.randint(2, 400), random.randint(1, 30), random.randint(1, 30), random.choice([0, 50, 90]), seed]
    for seed in range(1, 61)
]
RECIPES += [[items, ka, kb, 0, 5] for items in (1, 2, 50) for ka in (0, 1, 3) for kb in (0, 1, 3)]
RECIPES += [[50, 7, 7, 100, 3], [20_000, 600, 500, 30, 4], [1_000_000, 1, 1, 0, 1], [1_000_000, 0, 0, 0, 1]]
RECIPES += [[1_000_000, 2, 3, 0, 2], [1_000_000, 10, 12, 70, 3], [1_000_000, 100, 80, 20, 4]]
RECIPES += [[1_000_000, 50_000, 40_000, 60, 5], [1_000_000, 0, 5, 0, 6]]

answers = {
    "agreement": [agreement(recipe) for recipe in RECIPES],
    "structure": {name: structure(name) for name in ("karate", "dolphins", "lesmis", "football", "celegans")},
    "optima": [optimum(seed) for seed in range(16)],
}
(HERE / "labs.json").write_text(json.dumps(answers, separators=(",", ":")) + "\n")
