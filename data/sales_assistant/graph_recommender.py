"""Recommends add-ons by walking an account's knowledge graph, and shows the path to each."""

from typing import TypedDict


class Subgraph(TypedDict):
    account: str
    edges: list[str]  # source|relation|target


class Recommendation(TypedDict):
    entity: str
    explanation_path: list[str]


def recommend(graph: Subgraph) -> dict[str, list[Recommendation]]:
    """Each add-on that solves one of the account's problems, unless it has the add-on already."""
    account, edges = graph["account"], [edge.split("|") for edge in graph["edges"]]

    def follow(node: str, relation: str) -> list[str]:
        return [target for source, label, target in edges if (source, label) == (node, relation)]

    paths = {
        addon: [f"{account}|struggles_with|{problem}", f"{problem}|solved_by|{addon}"]
        for problem in follow(account, "struggles_with")
        for addon in follow(problem, "solved_by")
        if addon not in follow(account, "uses")
    }
    found = [Recommendation(entity=addon, explanation_path=path) for addon, path in paths.items()]
    return {"recommendations": found}
