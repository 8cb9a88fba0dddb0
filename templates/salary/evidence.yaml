analyses+: [evidence]
