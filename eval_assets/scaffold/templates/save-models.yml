      - name: Name the models by their files
        id: downloaded
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        run: |
          files=$(find ~/.cache/huggingface/hub -path '*/snapshots/*' ! -type d 2>/dev/null || true)
          if [ -n "$files" ]; then
            echo "key=eval-models-$(sort <<<"$files" | sha256sum | cut -c1-16)" >> "$GITHUB_OUTPUT"
          fi
      - name: Save the models, if they are new
        uses: actions/cache/save@v5
        if: ${{ !cancelled() && steps.downloaded.outputs.key && steps.downloaded.outputs.key != steps.models.outputs.cache-matched-key }}
        with:
          path: ~/.cache/huggingface/hub
          key: ${{ steps.downloaded.outputs.key }}
