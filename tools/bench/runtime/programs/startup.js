// Nothing: the time is that of starting and stopping.
