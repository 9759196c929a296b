"""`/healthz`: whether players can be served, and what lesser trouble there is."""

from lampsite.operations.health.answering import ARRIVED, PATH, THREADS_STUCK, answer_health_checks

__all__ = ["ARRIVED", "PATH", "THREADS_STUCK", "answer_health_checks"]
