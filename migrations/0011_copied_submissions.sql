-- The judge made it, so that a program counts in a second contest. It spends none of its sender's tries.
ALTER TABLE submissions ADD COLUMN copied INTEGER NOT NULL DEFAULT 0;

-- One contest's freeze also hides a result in the standings of another.
CREATE TRIGGER standings_submission_withheld AFTER UPDATE OF withheld_by ON submissions BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) SELECT contest_id, id FROM participants
    WHERE id = new.participant_id AND (contest_id != old.withheld_by OR contest_id != new.withheld_by);
END;
