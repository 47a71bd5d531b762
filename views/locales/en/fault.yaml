folderInUse: A server is already running on the data folder {{folder}}. Stop it first, or choose another folder with --data.
diskFull: The server's disk is full, so this could not be saved. Try again once an admin has made room.
diskFailed: The server's disk gave an error, so this could not be saved. It may be full or failing. Tell an admin, then try again.
locked: Another program has locked the site's database, so this could not be saved. Try again in a moment.
draining: Stopping once the programs being judged are done, in {{seconds}} s at most. Press Ctrl-C to stop now; nothing is lost either way.
