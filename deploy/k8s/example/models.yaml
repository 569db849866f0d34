models:
  gpt:
    provider: openai
    model: gpt-4o-mini
    apiKeyEnv: OPENAI_API_KEY # a key of the Secret assay-model-keys
    price: {input: 0.15, output: 0.60}
