# To merge into /etc/prometheus/prometheus.yml.
rule_files:
  - builazoo-alerts.yml

scrape_configs:
  - job_name: builazoo
    # Under a tick, so that none goes unseen.
    scrape_interval: 30s
    authorization:
      credentials_file: builazoo-token
    static_configs:
      - targets: ["127.0.0.1:8000"]
