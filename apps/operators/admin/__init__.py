from apps.operators.admin import cities, incidents, records

__all__ = ["cities", "incidents", "records"]
