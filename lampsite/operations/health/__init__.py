"""`/healthz`: whether players can be served, and what lesser trouble there is."""

from lampsite.operations.health.answering import ARRIVED, PATH, answer_health_checks

__all__ = ["ARRIVED", "PATH", "answer_health_checks"]
