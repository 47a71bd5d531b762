-- The judge made it, so that a program counts in a second contest. It spends none of its sender's tries.
ALTER TABLE submissions ADD COLUMN copied INTEGER NOT NULL DEFAULT 0;
