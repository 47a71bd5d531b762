folderInUse: A server is already running on the data folder {{folder}}. Stop it first, or choose another folder with --data.
