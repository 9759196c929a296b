from django.db import models


class FeedIdentity(models.Model):
    """One row: the address at which the feed was first read, which begins its IDs ever after."""

    address = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.address
