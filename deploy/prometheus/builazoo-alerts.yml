groups:
  - name: builazoo
    rules:
      - alert: BuilazooDown
        expr: up{job="builazoo"} == 0 or builazoo_database_up == 0
        for: 2m
        annotations:
          summary: The web server or its database does not answer.

      - alert: BuilazooFallingBehind
        expr: builazoo_falling_behind == 1
        for: 5m
        annotations:
          summary: "The world is falling behind ({{ $labels.cause }}). Run `builazoo status`."

      - alert: BuilazooTickNearsItsInterval
        expr: >
          avg_over_time(builazoo_tick_duration_seconds[30m]) > 0.7 * builazoo_tick_interval_seconds
        for: 30m
        annotations:
          summary: Ticks take most of their interval. Add workers.

      - alert: BuilazooIncident
        expr: builazoo_incidents > 0
        annotations:
          summary: "Set aside: {{ $value }} of {{ $labels.kind }}. See Incidents in the admin."

      - alert: BuilazooRequestsFail
        expr: >
          sum(rate(builazoo_request_duration_seconds_count{status=~"5.."}[5m]))
          > 0.01 * sum(rate(builazoo_request_duration_seconds_count[5m]))
        for: 5m
        annotations:
          summary: More than 1 % of requests fail.

      - alert: BuilazooRequestsAreSlow
        expr: >
          histogram_quantile(0.95,
            sum by (le) (rate(builazoo_request_duration_seconds_bucket{route!="/admin/"}[5m]))
          ) > 0.5
        for: 10m
        annotations:
          summary: One request in twenty takes more than half a second.
