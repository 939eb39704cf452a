import dagster as dg

from eval_assets.defs import build_definitions


def shown(root):
    graph = build_definitions(root).resolve_asset_graph()
    return {
        node.key: (
            node.description,
            node.group_name,
            node.kinds,
            node.parent_keys,
            node.freshness_policy,
            node.metadata.get("dagster/code_references"),
            [graph.get_check_spec(key).description for key in node.check_keys],
        )
        for node in graph.asset_nodes
    }


def test_the_assets_look_the_same_when_split(shop):
    assert shown(shop("split", shards=2)) == shown(shop("whole"))


def test_split_assets_report_in_another_code_location(make_project):
    @dg.asset
    def theirs():
        pass

    @dg.io_manager
    def refuses():
        return Refuses()

    class Refuses(dg.IOManager):
        def handle_output(self, context, obj):
            raise AssertionError("something was stored")

        def load_input(self, context):
            raise AssertionError("something was loaded")

    ours = build_definitions(make_project(settings={"shards": 2}))
    merged = dg.Definitions.merge(ours, dg.Definitions([theirs], resources={"io_manager": refuses}))
    result = merged.resolve_job_def("eval_pipeline").execute_in_process(raise_on_error=False)
    assert result.asset_materializations_for_node("rollup")
    steps = {event.step_key for event in result.get_step_success_events()}
    assert {"responses.shard_of_responses[1_of_2]", "responses.shard_of_responses[2_of_2]"} < steps
    checks = {check.check_name for check in result.get_asset_check_evaluations()}
    assert {"targets_start", "evals_meet_the_bar"} < checks
    metadata = {
        event.asset_key.to_user_string(): event.materialization.metadata
        for event in result.get_asset_materialization_events()
    }
    assert {"model_calls", "preview"} <= metadata["responses"].keys()
    assert {"judge_calls", "preview"} <= metadata["tier_matrix"].keys()
