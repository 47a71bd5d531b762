-- What an import knows a problem by, each as the 32 digits of a version 4 or 8 uuid.
-- Its exports carry `identity` if its package gave it no uuid. `fingerprint` is of the package that it came from.
ALTER TABLE problems ADD COLUMN identity TEXT;
ALTER TABLE problems ADD COLUMN fingerprint TEXT;

UPDATE problems SET identity = lower(hex(randomblob(6)) || '4' || substr(hex(randomblob(2)), 2) || '8' || substr(hex(randomblob(8)), 2));

CREATE TRIGGER problem_gets_identity AFTER INSERT ON problems BEGIN
  UPDATE problems SET identity = lower(hex(randomblob(6)) || '4' || substr(hex(randomblob(2)), 2) || '8' || substr(hex(randomblob(8)), 2))
  WHERE id = new.id;
END;

-- A site that has problems already takes a new folder as a draft.
INSERT INTO settings SELECT 'packages.stocked', 'yes' WHERE EXISTS (SELECT 1 FROM problems);
