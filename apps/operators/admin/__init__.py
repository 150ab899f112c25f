from apps.operators.admin import cities, clubs, incidents, records, reports

__all__ = ["cities", "clubs", "incidents", "records", "reports"]
