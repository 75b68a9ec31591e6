# The embedded server's settings.
# Without these four, every correction waits a second before it starts.
history.timerProcessorMaxTimeShift:
  - value: 10ms
history.workflowIdReuseMinimalInterval:
  - value: 0s
history.transferProcessorMaxPollRPS:
  - value: 1000
history.timerProcessorMaxPollRPS:
  - value: 1000
# Without this one, `forget` waits most of a minute.
history.transferProcessorEnsureCloseBeforeDelete:
  - value: false
# With several partitions, requests_per_minute lets calls through in bursts.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
