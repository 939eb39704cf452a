# What TypeScript and JavaScript add to ../libraries.yaml, which holds for them too.
# A package is written without its @, and a default export goes by its package's name.
# A method is written in snake case: bind_tools stands for bindTools.

calls:
  - ai.*generateText
  - ai.*streamText
  - ai.*generateObject
  - ai.*streamObject
  - ai.*AgentUIStream*
  - ai*rsc.streamUI
  - ai-sdk/rsc.streamUI
  - tanstack/ai.chat
  - ollama/browser.chat
  - ollama/browser.generate
  - openai/agents*.run
  - anthropic-ai/claude-*.query
  - genkit-ai/ai.generate*
  - huggingface/inference.chatCompletion*
  - huggingface/inference.textGeneration*

tool_decorators: [createTool, dynamicTool, "*defineTool", DynamicStructuredTool, DynamicTool]

senders: [fetch, $fetch, ofetch, axios, ky, got, fetchEventSource]

kinds:
  nothing:
    made_by:
      - langchain*Input
      - langchain*Fields
      - langchain*Params
      - langchain*Options
      - langchain*Config
      - langchain*Chunk
      - langchain*.ChatOpenAIResponseFormat

  request:
    made_by:
      - aws-sdk/client-bedrock-runtime.Converse*Command
      - aws-sdk/client-bedrock-runtime.InvokeModel*Command
      - aws-sdk/client-bedrock-agent-runtime.Invoke*Command
      - aws-sdk/client-bedrock-agent-runtime.RetrieveAndGenerate*Command
    request: true

  openai client:
    made_by:
      - openai
      - openai.OpenAIApi
      - openai-edge.OpenAIApi
      - azure/openai.OpenAIClient
      - groq-sdk
      - groq-sdk.Groq
      - together-ai
      - together-ai.Together
      - cerebras/cerebras_cloud_sdk
      - portkey-ai
      - portkey-ai.Portkey
      - instructor-ai/instructor
      - openrouter/sdk.OpenRouter
      - huggingface/inference.HfInference
      - huggingface/inference.InferenceClient
    calls:
      - chat.completions.run_tools
      - chat.send
      - chat_completion_stream
      - text_generation_stream
      - get_chat_completions
      - stream_chat_completions
      - get_completions

  anthropic client:
    made_by: [anthropic-ai/*sdk, "anthropic-ai/*sdk.Anthropic*"]

  gemini client:
    made_by: [google/genai*.GoogleGenAI]

  gemini service:
    made_by: [google/generative-ai.GoogleGenerativeAI, google-cloud/vertexai.VertexAI]
    gives: {get_generative_model: gemini model}
    through: [preview]

  gemini model:
    made_by: [google*.GenerativeModel]
    calls: [generate_content_stream]

  gemini chat:
    made_by: [google*.ChatSession, google/genai.Chat]

  mistral client:
    made_by: [mistralai/mistralai]

  chat client:
    made_by: [ollama.Ollama, ollama/browser.Ollama, cohere-ai.CohereClient*]

  bedrock client:
    made_by: [aws-sdk/client-bedrock-runtime.BedrockRuntime]
    calls: [converse, converse_stream, invoke_model, invoke_model_with_response_stream]

  langchain model:
    made_by: [langchain*.initChatModel]
    calls: [stream_events, stream_log, call]

  managed agent:
    made_by: [managed-deepagents*.defineDeepAgent]

  langchain agent:
    made_by:
      - langchain*.create*Agent
      - langchain*.create*Chain
      - langchain*.load*Chain
      - langchain*.createHistoryAwareRetriever
      - langchain*.initializeAgentExecutor*
      - langchain*.createSupervisor
      - langchain*.createSwarm
      - deepagents.createDeepAgent
    calls: [stream_events, stream_log, call]

  langchain runnable:
    runs: [stream_events, stream_log]

  prompt:
    made_by: [langchain*PromptTemplate]
    gives: {pipe: langchain runnable}

  graph:
    made_by: [langchain/langgraph*.StateGraph, langchain/langgraph*.MessageGraph, langchain/langgraph*.ToolNode]
    runs: [stream_events]

  tool:
    made_by:
      - ai.tool
      - ai.dynamicTool
      - langchain*.tool
      - langchain*.Dynamic*Tool
      - mastra/core*.createTool
      - openai/agents*.tool
    runs: [execute]

  ai agent:
    made_by: [ai.*Agent, voltagent/core.Agent]
    calls: [generate, stream, respond, generate_text, stream_text, generate_object, stream_object]
    agent: true

  openai agent:
    made_by: [openai/agents*.*Agent, openai/agents*.Agent.create]

  handoff:
    made_by: [openai/agents*.handoff]

  openai runner:
    made_by: [openai/agents*.Runner]

  realtime session:
    made_by: [openai/agents*.RealtimeSession]
    calls: [connect]

  mastra agent:
    made_by: [mastra/core*.Agent]
    calls: [generate, stream, network, generate_legacy, stream_legacy, generate_vnext, stream_vnext]
    agent: true

  mastra workflow:
    made_by: [mastra/core*.createWorkflow, mastra/core*.createStep, mastra/core*.Workflow, mastra/core*.Step]
    runs: [start, stream, resume, execute]
    keeps: [then, step, parallel, branch, map, foreach, dowhile, dountil, commit, create_run, create_run_async]
    steps: true

  mastra:
    made_by: [mastra/core*.Mastra]
    runs: [start, resume]
    keeps: [get_workflow, create_run, create_run_async]
    gives: {get_agent: mastra agent, get_agent_by_id: mastra agent}

  genkit:
    made_by: [genkit.genkit, genkit/beta.genkit, genkit*.Genkit]
    calls: [generate, generate_stream]
    gives: {chat: genkit chat, prompt: genkit prompt, create_session: genkit, load_session: genkit}
    defines: {define_prompt: genkit prompt}
    runner: true

  genkit chat:
    calls: [send, send_stream]

  genkit prompt:
    calls: [__call__, stream]
    agent: true

  llamaindex index:
    made_by: [llamaindex.*Index]

  llamaindex engine:
    made_by: [llamaindex.*ChatEngine, llamaindex.*QueryEngine, llamaindex*Agent, llamaindex/workflow.agent]

guesses:
  - methods: [__call__]
    receivers: ["*_model"]
    gives: nothing
  - methods: [get_agent, get_agent_by_id]
    receivers: ["*mastra*"]
    gives: mastra agent
  - methods: [get_generative_model]
    gives: gemini model
  - methods: [generate, generate_stream]
    receivers: [ai]
    keywords: [prompt, messages]
  - methods: [do_generate, do_stream]
    receivers: ["*model"]
  - methods: [pipe]
    receivers: ["*prompt*", "*template"]
    gives: langchain runnable
  - methods: [stream_events]
    imports: [langchain*]
  - methods: [run]
    receivers: [ai]
    keywords: [messages, prompt]
