"""What Prometheus reads: see docs/operators/monitoring.md."""
