# yaml-language-server: $schema=schemas/bindings.json
# Which eval covers which cell of the matrix. To bind the first:
#   1. Write real cases in %%golden.
#   2. %%prepare the `target` in architecture_graph.yaml.
#   3. Uncomment the lines below, and run `eval-assets run`.
#   4. Run `eval-assets draft %%component safety`, which writes its safety eval.
# One eval also covers each agent that its cases get to. With `trajectory` among its gates, it
# covers each tool that a case lists under `expected_steps`.
bindings:
%%binding
