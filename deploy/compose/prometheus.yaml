global:
  scrape_interval: 15s
rule_files: [rules.yaml]
scrape_configs:
  - job_name: assay
    metrics_path: /q/metrics
    authorization: {credentials_file: token}
    # Docker's DNS gives an address for each replica.
    dns_sd_configs:
      - names: [market, persona, dialogue, gateway, run, scoring]
        type: A
        port: 8600
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: service}
