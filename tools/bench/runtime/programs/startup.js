// Nothing: the time is that of starting and stopping.
void 0;
