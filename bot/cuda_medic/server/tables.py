"""Our own tables, beside those of dbos. They hold ids and times, in seconds by the database's clock.

Released: a later version may add tables, and columns that have a default. Anything else raises VERSION.
"""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

VERSION = 1

metadata = MetaData()

schema = Table("cuda_medic_schema", metadata, Column("version", Integer, primary_key=True, autoincrement=False))

replicas = Table(
    "cuda_medic_replicas",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# Moments that the replicas share: when a chore was last taken, and how far the sweep has read.
marks = Table(
    "cuda_medic_marks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

installations = Table(
    "cuda_medic_installations",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("limited_until", Double, nullable=False),
)

writes = Table(
    "cuda_medic_writes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("attempt", Text, nullable=False),
    Column("installation", BigInteger, nullable=False),
    Column("repository", BigInteger, nullable=False),
    Column("issue", BigInteger, nullable=False),
    Column("author", BigInteger, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("lands_by", Double, nullable=False),
    Index("cuda_medic_writes_by_installation", "installation", "sent_at"),
)

missed_deliveries = Table(
    "cuda_medic_missed_deliveries",
    metadata,
    Column("guid", Text, primary_key=True),
    Column("id", BigInteger, nullable=False),
    Column("failed_at", Double, nullable=False),
    Column("requests", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
)
