# A recipe for each provider, and the one list of the model names that Assay's docs recommend.
# Copy the entries that you need into your models file; docs/models.md describes each key.
#
# Names and prices (USD per million tokens) are those of 2027-01-02, from LiteLLM's model table.
# The recipes follow the providers' documents and their users' reports. None has been run against a live API.
models:
  gpt:
    provider: openai
    model: gpt-6-luna
    apiKeyEnv: OPENAI_API_KEY
    quota: openai
    rpm: 500                     # the limits of your account
    tpm: 200000
    price: {input: 0.10, cachedInput: 0.01, output: 0.50}

  reasoner:                      # shares gpt's limits; maxTokens must cover the reasoning too
    provider: openai
    model: gpt-6-luna
    apiKeyEnv: OPENAI_API_KEY
    quota: openai
    parameters: {maxTokens: 32000, reasoningEffort: high}
    price: {input: 0.10, cachedInput: 0.01, output: 0.50}

  embedder: {provider: openai, kind: embedding, model: text-embedding-3-small, apiKeyEnv: OPENAI_API_KEY}

  azure:
    provider: azure
    baseUrl: https://my-resource.openai.azure.com
    model: my-deployment
    apiKeyEnv: AZURE_OPENAI_API_KEY

  claude:                        # thinks within maxTokens, which is 20,000 unless it is set
    provider: anthropic
    model: claude-sonnet-5-5
    apiKeyEnv: ANTHROPIC_API_KEY
    body: {thinking: {type: adaptive}}
    price: {input: 2, cachedInput: 0.10, output: 10}

  deepseek:                      # limits the calls in flight, not their rate
    provider: openai
    baseUrl: https://api.deepseek.com
    model: deepseek-flash
    apiKeyEnv: DEEPSEEK_API_KEY
    concurrency: 64

  qwen:                          # the key and the host must be of one region
    provider: openai
    baseUrl: https://dashscope.aliyuncs.com/compatible-mode/v1
    model: qwen3.8-flash
    apiKeyEnv: DASHSCOPE_API_KEY
    body: {enable_thinking: false}    # some models think only in streams, and Assay asks for none

  gemini:
    provider: openai
    baseUrl: https://generativelanguage.googleapis.com/v1beta/openai
    model: gemini-3.8-flash
    apiKeyEnv: GEMINI_API_KEY

  kimi: {provider: openai, baseUrl: 'https://api.moonshot.ai/v1', model: kimi-k3, apiKeyEnv: MOONSHOT_API_KEY}

  glm: {provider: openai, baseUrl: 'https://api.z.ai/api/paas/v4', model: glm-5.3-flash, apiKeyEnv: ZAI_API_KEY}

  routed: {provider: openai, baseUrl: 'https://openrouter.ai/api/v1', model: maker/model, apiKeyEnv: OPENROUTER_API_KEY}

  vllm:                          # left unset, sampling follows the model's own configuration
    provider: openai
    baseUrl: http://127.0.0.1:8000/v1
    model: Qwen/Qwen3-8B
    concurrency: 64
    parameters: {temperature: 0}

  llama: {provider: openai, baseUrl: 'http://127.0.0.1:8080/v1', model: any, concurrency: 1}

  ollama:                        # cuts long prompts silently, so give the server's context length
    provider: openai
    baseUrl: http://127.0.0.1:11434/v1
    model: qwen3:8b
    concurrency: 1
    contextTokens: 4096

  agent:                         # your own, behind OpenAI's chat API
    provider: openai
    baseUrl: https://advisor.internal/v1
    model: advisor
    headers: {X-Token: '${ADVISOR_TOKEN}'}
    caFile: internal-ca.pem
    timeout: 30m
