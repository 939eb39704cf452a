import re
from itertools import combinations

import pytest
from rich.cells import cell_len

from eval_assets.report.page.diagram import lay_out
from eval_assets.report.page.labels import LINE, labels_of
from tests.report.making import large_graph

GRAPHS = {
    "seven": {each["id"]: each["depends_on"] for each in large_graph(7)},
    "two hundred": {each["id"]: each["depends_on"] for each in large_graph(200)},
    "a ring": {f"n{n}": [f"n{(n + 1) % 40}"] for n in range(40)},
    "all on all": {name: list("abcde") for name in "abcde"},
    "a long chain": {f"n{n}": [f"n{n - 1}", "n0"] if n else [] for n in range(1200)},
}


@pytest.mark.parametrize("name", GRAPHS)
def test_every_box_and_arrow_is_drawn_and_no_boxes_overlap(name):
    graph = GRAPHS[name]
    groups = lay_out(graph, box_height=24)
    assert sorted(box.name for group in groups for box in group.boxes) == sorted(graph)
    links = {(other, each) for each, others in graph.items() for other in others if other != each}
    assert sorted((e.start, e.end) for group in groups for e in group.edges) == sorted(links)
    for group in groups:
        boxes = {box.name: box for box in group.boxes}
        for box in group.boxes:
            assert 0 <= box.x <= group.width - box.width
            assert 0 <= box.y <= group.height - box.height
        assert all(a.x != b.x or abs(a.y - b.y) > 24 for a, b in combinations(group.boxes, 2))
        for edge in group.edges:
            start, end = boxes[edge.start], boxes[edge.end]
            assert edge.loops == (start.x > end.x)
            assert edge.path.endswith(f"H{max(start.x, end.x)}")


def test_only_an_edge_in_a_cycle_points_back():
    [group] = lay_out({"send": ["plan"], "plan": ["act"], "act": ["plan", "find"], "find": []}, 48)
    assert [(edge.start, edge.end) for edge in group.edges if edge.loops] == [("plan", "act")]


def test_a_long_edge_goes_round_the_box_between():
    [group] = lay_out({"a": [], "b": ["a"], "c": ["a", "b"]}, 48)
    [between] = [box for box in group.boxes if box.name == "b"]
    [edge] = [edge for edge in group.edges if (edge.start, edge.end) == ("a", "c")]
    lane = int(re.search(r"(\d+)H\d+C[^C]*$", edge.path)[1])
    assert not between.y <= lane <= between.y + between.height


def test_names_that_share_their_start_and_end_get_labels_of_their_own():
    start, end = "customer_support_escalation_pipeline_", "_for_the_european_and_asian_markets"
    names = [f"{start}{part}{tail}" for part in ("triage", "routing") for tail in ("", end)]
    names += ["顧客対応メール自動生成エージェント" * 3 + part for part in ("請求", "返品")]
    labels = labels_of(names)
    assert len({tuple(lines) for lines in labels.values()}) == len(names)
    assert labels[f"{start}triage"] == ["customer_support_", "escalation_pipeline_triage"]
    assert max(cell_len(line) for lines in labels.values() for line in lines) <= LINE
