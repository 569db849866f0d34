models:
  gpt:
    provider: openai
    model: gpt-6-luna
    apiKeyEnv: OPENAI_API_KEY # a key of the Secret assay-model-keys
    price: {input: 0.10, output: 0.50}
