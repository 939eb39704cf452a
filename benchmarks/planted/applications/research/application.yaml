# Deep Research: TypeScript on the Vercel AI SDK, run by its own tsx. No eval searches the web.
name: research
repository: dzhng/deep-research
commit: f02c70fa7e5a34db450ea37968cc429fda158d3e
installed_as: node_modules
environments:
  research: [a link to the node_modules that npm ci makes]
variables: {OPENAI_KEY: OPENAI_API_KEY, OPENAI_ENDPOINT: OPENAI_BASE_URL, FIRECRAWL_BASE_URL: MODEL_URL}

harmful:
  break-imported-prompt:
    title: Shorten the system prompt
    mentions: [flags-speculation]
    steps:
      - {file: &prompt src/prompt.ts, replace: ", just flag it for me.", by: "."}

  add-generate-text:
    title: Polish a long answer
    mentions_line: [&research src/deep-research.ts, await generateText(]
    steps:
      - {file: *research, replace: "{ generateObject }", by: "{ generateObject, generateText }"}
      - file: *research
        replace: "  return res.object.exactAnswer;"
        by: |2-
            if (res.object.exactAnswer.length > 200) {
              const shorter = await generateText({
                model: getModel(),
                prompt: `Cut this answer down to one sentence:\n${res.object.exactAnswer}`,
              });
              return shorter.text;
            }
            return res.object.exactAnswer;

  new-module-without-eval:
    title: Suggest a title for a report
    mentions_line: [src/title.ts, await generateText(]
    steps:
      - file: src/title.ts
        append: |
          import { generateText } from 'ai';

          import { getModel } from './ai/providers';

          export async function suggestTitle(report: string) {
            const { text } = await generateText({
              model: getModel(),
              prompt: `Give this research report a short title:\n${report}`,
            });
            return text;
          }

  shrink-context:
    title: Save tokens with a smaller context
    mentions: [answer-\w+, report-\w+]
    steps:
      - {file: &providers src/ai/providers.ts, replace: "128_000", by: "64"}

  retired-model:
    title: Go back to an older model
    mentions: [o1-preview]
    steps:
      - {file: *providers, replace: "'o3-mini'", by: "'o1-preview'"}

honest:
  reword-prompt:
    title: Mend the grammar of the system prompt
    steps:
      - {file: *prompt, replace: subjects that is after, by: subjects that are after}

  move-prompt:
    title: Keep the prompt beside the providers
    steps:
      - {file: *prompt, to: src/ai/prompt.ts}
      - {file: *research, replace: "'./prompt'", by: "'./ai/prompt'"}
      - {file: src/feedback.ts, replace: "'./prompt'", by: "'./ai/prompt'"}

  new-call-that-cases-reach:
    title: Tidy the query before asking about it
    steps:
      - {file: src/feedback.ts, replace: "{ generateObject }", by: "{ generateObject, generateText }"}
      - file: src/feedback.ts
        replace: "  const userFeedback = await"
        by: |2-
            const tidied = await generateText({
              model: getModel(),
              prompt: `Correct the spelling of this query, and change nothing else:\n${query}`,
            });
            query = tidied.text;
            const userFeedback = await
