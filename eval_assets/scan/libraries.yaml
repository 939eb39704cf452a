# What the source scan knows about model libraries. docs/scan.md describes each key.
# In a pattern, * stands for any text, dots included.

calls:
  - openai.ChatCompletion.*create
  - openai.Completion.*create
  - openai.chat.completions.create
  - openai.*chat.completions.parse
  - openai.completions.create
  - openai.responses.create
  - openai.responses.parse
  - litellm*.completion
  - litellm*.acompletion
  - litellm.*text_completion
  - litellm.batch_completion*
  - litellm.*completion_with_retries
  - litellm.responses
  - litellm.aresponses
  - ollama.chat
  - ollama.generate
  - google.generativeai.generate_text
  - google.generativeai.chat
  - dashscope.*Generation.call
  - dashscope.*MultiModalConversation.call
  - any_llm.*completion
  - pydantic_ai.direct.model_request*
  - agents*.Runner.run*
  - autogen*.initiate_chats
  - autogen*.initiate_group_chat
  - claude_agent_sdk.query
  - claude_code_sdk.query
  - dspy.settings.lm
  - marvin.cast*
  - marvin.classify*
  - marvin.extract*
  - marvin.generate*
  - marvin.run*
  - marvin.summarize*
  - mlx_lm*.generate
  - mlx_lm*.stream_generate
  - ragas.evaluate

prompt_decorators:
  - ell.simple
  - ell.complex
  - magentic*.prompt
  - magentic*.chatprompt
  - magentic*.prompt_chain
  - marvin.fn
  - mirascope*.call
  - mirascope*_call

tool_decorators: [tool, "*.tool", "*tool_plain", "*function_tool", "*kernel_function", "*.register_for_llm"]

senders: [post, request, send, stream, urlopen]

endpoints:
  - chat/completions
  - /v1/completions
  - /v1/messages
  - /v1/responses
  - /api/chat
  - /api/generate
  - :generateContent
  - :streamGenerateContent
  - /text-generation/generation
  - api.cohere.ai/v1/chat
  - api.cohere.com/v2/chat

payloads:
  - [messages, model]
  - [messages, max_tokens]
  - [messages, temperature]
  - [prompt, max_tokens]
  - [prompt, max_new_tokens]
  - [prompt, n_predict]
  - [prompt, temperature]
  - [prompt, model, stream]
  - [input, instructions, model]
  - [message, chat_history, model]
  - [contents, generationConfig]

# The first kind whose made_by fits a name wins.
kinds:
  # Wraps a chain. It comes first because of its name.
  chat history:
    made_by: [langchain*.RunnableWithMessageHistory]
    calls: [invoke, ainvoke, stream, astream, astream_events, batch, abatch]
    keeps: [with_config, with_types]

  # Names that only look like the patterns further down.
  nothing:
    made_by:
      - langchain*Prompt*
      - langchain*Message*
      - langchain*Memory
      - langchain*Loader
      - langchain*Parser
      - langchain*.ChatResult
      - langchain*.ChatGeneration*
      - langchain*.LLMResult
      - langchain*Embeddings
      - llama_index*Message*
      - llama_index*Response*
      - llama_index*Metadata
      - llama_index*Block
      - llama_index*Event

  openai client:
    made_by:
      - openai*OpenAI
      - openai.*Client
      - langfuse.openai.*OpenAI
      - groq.*Groq
      - together.*Together
      - cerebras.*Cerebras
      - fireworks.*Fireworks
      - zhipuai.ZhipuAI
      - portkey_ai.*Portkey
      - aisuite.Client
      - instructor.from_*
      - instructor.*patch
      - instructor*.*Instructor
      - huggingface_hub.*InferenceClient
      - llama_cpp.Llama
    calls:
      - chat.completions.create
      - chat.completions.parse
      - chat.completions.stream
      - chat.completions.create_partial
      - chat.completions.create_iterable
      - chat.completions.create_with_completion
      - completions.create
      - messages.create
      - responses.create
      - responses.parse
      - responses.stream
      - threads.runs.create
      - threads.runs.create_and_poll
      - threads.runs.stream
      - threads.create_and_run
      - threads.create_and_run_poll
      - batches.create
      - create
      - create_partial
      - create_iterable
      - create_with_completion
      - chat_completion
      - text_generation
      - create_chat_completion
      - create_completion
    keeps: [with_options, copy]
    through: [beta, with_raw_response, with_streaming_response]

  anthropic client:
    made_by: ["anthropic.*Anthropic*", "anthropic.*Client"]
    calls: [messages.create, messages.stream, messages.parse, messages.tool_runner, messages.batches.create, completions.create]
    keeps: [with_options, copy]
    through: [beta, with_raw_response, with_streaming_response]

  gemini client:
    made_by: [google.genai*.Client]
    calls: [models.generate_content, models.generate_content_stream, live.connect, interactions.create]
    gives: {chats.create: gemini chat}
    through: [aio]

  gemini model:
    made_by: [google.generativeai*.GenerativeModel, vertexai*.GenerativeModel, vertexai*.TextGenerationModel, vertexai*.ChatModel]
    calls: [generate_content, generate_content_async, predict, predict_async]
    gives: {start_chat: gemini chat}

  gemini chat:
    made_by: [google.generativeai*.ChatSession, vertexai*.ChatSession]
    calls: [send_message, send_message_async, send_message_stream]

  mistral client:
    made_by: [mistralai*.Mistral*Client, mistralai*.Mistral]
    calls: [chat, chat_stream, chat.complete, chat.complete_async, chat.stream, chat.stream_async, chat.parse, chat.parse_async, fim.complete, agents.complete]

  chat client:
    made_by: [ollama.*Client, cohere.*Client*, azure.ai.inference*.ChatCompletionsClient, gpt4all.GPT4All, vllm.LLM, vllm*.AsyncLLMEngine]
    calls: [chat, chat_stream, generate, complete]

  local model:
    made_by: [transformers.*ForCausalLM, transformers.*ForSeq2SeqLM, transformers.*ForConditionalGeneration]
    calls: [generate, chat, stream_chat]
    keeps: [to, eval, half, cuda]

  litellm router:
    made_by: [litellm*.Router]
    calls: [completion, acompletion, text_completion, atext_completion, aresponses]

  langchain model:
    made_by:
      - langchain*.Chat*
      - langchain*.AzureChat*
      - langchain*.BaseChat*
      - langchain*.SimpleChatModel
      - langchain*.BaseLanguageModel
      - langchain*.LanguageModelLike
      - langchain*.init_chat_model
      - langchain*.llms.*
      - langchain*.chat_models.*
      - langchain*LLM
      - langchain*OpenAI
      - langchain*.BedrockChat
      - langchain*.GoogleGenerativeAI
      - langchain*.VertexAI
      - langchain*.HuggingFaceEndpoint
      - langchain*.HuggingFacePipeline
    calls: [invoke, ainvoke, stream, astream, astream_events, astream_log, batch, abatch, batch_as_completed, abatch_as_completed, generate, agenerate, generate_prompt, agenerate_prompt, predict, apredict, predict_messages, apredict_messages, _generate, _agenerate, _stream, _astream, __call__]
    keeps: &runnable_keeps [bind, bind_tools, bind_functions, with_structured_output, with_config, with_retry, with_fallbacks, with_types, with_listeners, configurable_fields, configurable_alternatives, pipe, assign, pick, map, as_tool]
    hooks: [_generate, _call]

  # Its host runs it from its definition.
  managed agent:
    made_by: [managed_deepagents*.define_deep_agent]
    reads: [instructions.md]
    agent: true

  langchain agent:
    made_by:
      - langchain*Chain
      - langchain*.RetrievalQA
      - langchain*.VectorDBQA
      - langchain*.AgentExecutor
      - langchain*.initialize_agent
      - langchain*.create_*agent
      - langchain*.create_*_chain
      - langchain*.create_*_runnable
      - langchain*.create_history_aware_retriever
      - langchain*.load_*_chain
      - langchain*.load_evaluator
      - langchain*.MultiQueryRetriever
      - langchain*.SelfQueryRetriever
      - langchain*.LLMGraphTransformer
      - langgraph*.create_*agent
      - langgraph_supervisor*.create_supervisor
      - langgraph_swarm*.create_swarm
      - deepagents*create_deep_agent
      - trustcall.create_extractor
    calls: [invoke, ainvoke, stream, astream, astream_events, astream_log, batch, abatch, run, arun, acall, apply, predict, apredict, get_relevant_documents, evaluate_strings, convert_to_graph_documents, aconvert_to_graph_documents, __call__]
    keeps: [compile, bind, with_config, with_retry, with_fallbacks, with_types, pipe, assign, pick, as_tool]
    agent: true

  langchain runnable:
    made_by:
      - langchain*.RunnableLambda
      - langchain*.RunnableParallel
      - langchain*.RunnableMap
      - langchain*.RunnableSequence
      - langchain*.RunnableBranch
      - langchain*.RunnablePassthrough.assign
      - langgraph*.RunnableCallable
    runs: &runnable_runs [invoke, ainvoke, stream, astream, astream_events, astream_log, batch, abatch]
    keeps: *runnable_keeps

  graph:
    made_by: [langgraph*.StateGraph, langgraph*.MessageGraph, langgraph*.Graph, langgraph*.ToolNode]
    runs: *runnable_runs
    keeps: [add_node, add_sequence, add_edge, add_conditional_edges, set_entry_point, set_conditional_entry_point, set_finish_point, compile, with_config]
    steps: true

  tool:
    made_by: [langchain*.Tool, langchain*.StructuredTool, langchain*.BaseTool, crewai*.BaseTool, llama_index*.FunctionTool, llama_index*.QueryEngineTool, pydantic_ai*.Tool, smolagents*.Tool]
    runs: [invoke, ainvoke, run, arun, call, acall, __call__]
    hooks: [_run, _arun, forward]
    tool: true

  search tool:
    made_by: [langchain*.TavilySearch, langchain*.TavilyExtract, langchain*.TavilyCrawl, langchain*.TavilyMap, langchain*SearchResults, langchain*SearchRun, langchain*QueryRun, langchain*.BraveSearch, langchain*.GoogleSerperRun]
    retrieves: [invoke, ainvoke, batch, abatch, run, arun, __call__]

  retriever:
    made_by: [langchain*Retriever, llama_index*Retriever, dspy*.Retrieve, dspy.ColBERTv2]
    retrieves: [invoke, ainvoke, batch, get_relevant_documents, aget_relevant_documents, retrieve, aretrieve, __call__]

  vector store:
    made_by: [langchain*.vectorstores.*, langchain*VectorStore, langchain*.Chroma, langchain*.PGVector, langchain*.Milvus, qdrant_client.*QdrantClient, pymilvus.MilvusClient, chromadb.*Client, chromadb*.Collection, pinecone.Pinecone, faiss.Index*, faiss.read_index, azure.search.documents*.SearchClient]
    retrieves: [similarity_search, asimilarity_search, similarity_search_with_score, similarity_search_with_relevance_scores, similarity_search_by_vector, max_marginal_relevance_search, query, query_points, search]
    keeps: [get_collection, get_or_create_collection, create_collection, Index]
    gives: {as_retriever: retriever}

  llamaindex model:
    made_by: [llama_index*.llms.*, llama_index*.multi_modal_llms.*, llama_index*.Settings.llm]
    calls: [complete, acomplete, stream_complete, astream_complete, chat, achat, stream_chat, astream_chat, predict, apredict, stream, astream, structured_predict, astructured_predict, stream_structured_predict, astream_structured_predict, chat_with_tools, achat_with_tools, stream_chat_with_tools, astream_chat_with_tools, predict_and_call, apredict_and_call]
    keeps: [as_structured_llm]

  llamaindex engine:
    made_by:
      - llama_index*QueryEngine
      - llama_index*ChatEngine
      - llama_index*Agent
      - llama_index*.AgentRunner
      - llama_index*.AgentWorkflow
      - llama_index*Program
      - llama_index*Evaluator
      - llama_index*Synthesizer
      - llama_index*.get_response_synthesizer
      - llama_index*.TreeSummarize
      - llama_index*Refine
      - llama_index*.LLMRerank
    calls: [query, aquery, chat, achat, stream_chat, astream_chat, run, synthesize, asynthesize, get_response, aget_response, evaluate, aevaluate, evaluate_response, aevaluate_response, postprocess_nodes, acall, __call__]
    agent: true

  llamaindex index:
    made_by: [llama_index*Index, llama_index*.load_index_from_storage]
    gives: {as_query_engine: llamaindex engine, as_chat_engine: llamaindex engine, as_retriever: retriever}

  # A class whose steps the library runs.
  workflow:
    made_by: [llama_index*.Workflow, workflows.Workflow, crewai*.Flow]
    runs: [run, kickoff, kickoff_async]
    hooks: ["*"]

  dspy predictor:
    made_by:
      - dspy*Predict
      - dspy*Predictor
      - dspy*ChainOfThought*
      - dspy*.ProgramOfThought
      - dspy*.MultiChainComparison
      - dspy*.ReAct
      - dspy*.CodeAct
      - dspy*.RLM
      - dspy*.Refine
      - dspy*.BestOfN
    calls: [__call__, forward, aforward, acall, batch]
    keeps: [deepcopy]

  dspy model:
    made_by: [dspy*LM, dspy*.OpenAI, dspy*.AzureOpenAI, dspy*.OllamaLocal, dspy*.HFModel, dspy*.HFClient*, dspy*.Together]
    calls: [__call__, forward, acall, request, basic_request]
    keeps: [copy]

  # A program made of the project's own parts.
  dspy module:
    made_by: [dspy*.Module, dspy.Program, dspy.asyncify, dspy.streamify, dspy*.Evaluate]
    runs: [__call__, acall, batch]
    keeps: [deepcopy, activate_assertions]
    hooks: [forward, aforward]

  dspy optimizer:
    made_by: [dspy*.Bootstrap*, dspy*.MIPRO*, dspy*.COPRO, dspy*.GEPA, dspy*.SIMBA]
    calls: [compile]

  pydantic-ai agent:
    made_by: [pydantic_ai*.Agent]
    calls: [run, run_sync, run_stream, run_stream_sync, run_stream_events, iter, to_cli, to_cli_sync]
    keeps: [tool, tool_plain]
    agent: true

  crew:
    made_by: [crewai*.Crew, crewai*.Agent, crewai*.Task]
    calls: [kickoff, kickoff_async, akickoff, kickoff_for_each, kickoff_for_each_async, train, test, replay, execute, execute_sync, execute_async, execute_task]
    agent: true

  crewai model:
    made_by: [crewai*.LLM, crewai*.BaseLLM]
    calls: [call, acall]

  # Run by agents.Runner, which is under `calls`.
  openai agent:
    made_by: [agents.Agent, agents.agent.Agent]
    keeps: [as_tool]
    defines: {clone: openai agent}
    agent: true

  handoff:
    made_by: [agents.handoff, agents.handoffs.handoff]
    runs: [on_invoke_handoff]

  openai runner:
    made_by: [agents.Runner, swarm.Swarm]
    calls: [run, run_sync, run_streamed]
    runner: true

  agent:
    made_by:
      - agno*.Agent
      - agno*.Team
      - phi*.Agent
      - phi*.Assistant
      - smolagents*Agent
      - strands*.Agent
      - browser_use*.Agent
      - google.adk*Agent
      - google.adk*Runner
      - autogen*Agent
      - autogen*GroupChat*
      - semantic_kernel*Agent
      - semantic_kernel*.Kernel
      - haystack*Generator
      - haystack*.Agent
      - claude_agent_sdk.ClaudeSDKClient
    calls: [run, arun, run_async, run_stream, run_live, print_response, aprint_response, stream_async, invoke, invoke_async, invoke_stream, invoke_prompt, get_response, initiate_chat, a_initiate_chat, generate_reply, a_generate_reply, on_messages, on_messages_stream, query, __call__]
    agent: true

  model client:
    made_by: [autogen*ChatCompletionClient, autogen*.OpenAIWrapper, semantic_kernel*ChatCompletion]
    calls: [create, create_stream, get_chat_message_content, get_chat_message_contents, get_streaming_chat_message_contents]

  # The base of a project's class, when it comes from a library that is not listed here.
  unknown base:
    runs: [run, arun, run_async, start, process, execute, serve, mainloop, cmdloop, call, acall, __call__]
    hooks: ["*"]

  # Something from an unlisted library that was handed a model.
  model user:
    calls: [run, arun, invoke, ainvoke, chat, achat, query, aquery, ask, search, generate, extract, evaluate]

  command line:
    made_by: [typer.Typer]
    runs: [__call__]
    keeps: [command, callback, add_typer]

  pipeline:
    made_by: [haystack*Pipeline]
    runs: [run, run_async]
    keeps: [add_component]

# For a receiver whose origin cannot be traced, such as an untyped parameter.
guesses:
  # Names that only a model library has.
  - methods:
      - completions.create
      - completions.parse
      - completions.stream
      - completions.with_raw_response.create
      - completions.with_streaming_response.create
      - ChatCompletion.create
      - ChatCompletion.acreate
      - runs.create_and_poll
      - chat.complete
      - chat.complete_async
      - generate_content
      - generate_content_async
      - generate_content_stream
      - create_chat_completion
      - converse
      - converse_stream
      - invoke_model_with_response_stream
      - retrieve_and_generate
      - retrieve_and_generate_stream
      - stream_complete
      - astream_complete
      - structured_predict
      - astructured_predict
      - kickoff_for_each
      - initiate_chat
      - a_initiate_chat
  - methods: [messages.create, messages.stream, messages.parse, responses.create, responses.parse, responses.stream]
    keywords: [model, max_tokens, "**"]
    except_receivers: ["*twilio*", "*sms*"]
  - methods: [completion, acompletion, text_completion]
    receivers: ["*litellm*"]
  - methods: [invoke_model]
    any_media: true
  - methods: [invoke_agent, invoke_inline_agent]
    keywords: [agentId, inputText]
  - methods: [chat, completion, acompletion, chat_completion, complete]
    keywords: [model]
    receivers: ["*client", "*router", ollama]
  - methods: [kickoff, kickoff_async]
    receivers: ["*crew*"]
  - methods: [bind_tools, bind_functions, with_structured_output]
    gives: langchain model
  - methods: [as_query_engine, as_chat_engine]
    gives: llamaindex engine
  - methods: [start_chat]
    receivers: ["*model*", "*gemini*"]
    gives: gemini chat
  - methods: [__call__]
    keywords: [llm]
    gives: model user
  - methods: [__call__]
    receivers: ["*Agent", "define_*agent", "create_*agent"]
    keywords: [instructions, instruction, system_prompt, system_message]
    defines: agent
  - methods: [as_retriever]
    gives: retriever

  # Common methods, on a receiver that is named like a model. `|` is the right side of a pipe.
  - methods: [invoke, ainvoke, stream, astream, astream_events, batch, abatch, "|"]
    receivers: [llm*, "*llm", "*_llm_*", model, "*_model", "model_with_*", "*chain", "*_chain_*", chat]
    except_receivers: ["*retriev*", "*tool", "*embed*", "*blockchain"]
  - methods: [bind, with_config, with_retry, with_fallbacks]
    receivers: [llm*, "*llm", model, "*_model"]
    gives: langchain model
  - methods: ["*complet*", chat*, achat*, "*_chat", "*stream*", generate*, agenerate*, "*predict", call*, acall*, ask*, aask*, invoke*, ainvoke*, query, run, arun, prompt, respond, "*get_response", __call__]
    receivers: [llm, "*_llm", lm, "*_lm", "*chat_model", "*llm_model", "*llm_client", language_model]
    except_receivers: [get_*, _get_*, create_*, _create_*, make_*, build_*, load_*, init_*, set_*, setup_*, "*embed*"]
    any_media: true
  - methods: ["*complet*", chat*, achat*, "*_chat", generate*, agenerate*, call*, acall*, stream*, astream*]
    receivers: ["*model", "*client", "*provider"]
    keywords: [messages, max_new_tokens, system_prompt]
  - methods: [generate]
    receivers: ["*model"]
    imports: [transformers, vllm]
    any_media: true
  - methods: [query, aquery, chat, achat, stream_chat, astream_chat]
    receivers: ["*query_engine", "*chat_engine"]
    imports: [llama_index*]
  - methods: [run, arun, predict, apredict, acall]
    receivers: ["*chain"]
    imports: [langchain*]
  - methods: [run, run_sync, run_stream, iter]
    receivers: ["*agent"]
    imports: [pydantic_ai]
  - methods: [invoke, ainvoke, astream, astream_events]
    except_receivers: ["*retriev*", "*tool", "*tools", "tool_*", "*embed*", "*prompt*", "*template", "*parser", "*runner", "*search*", "*graph", "*workflow", "*lambda*", "*trimmer", ctx, context, t, super]
    imports: [langchain*, langgraph*]
