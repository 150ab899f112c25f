from apps.operators.admin import cities, clubs, incidents, records

__all__ = ["cities", "clubs", "incidents", "records"]
