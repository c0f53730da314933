// node:v8, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = {
  ...absentFunctions(
    "v8",
    `DefaultDeserializer DefaultSerializer Deserializer GCProfiler Serializer cachedDataVersionTag deserialize
    getHeapCodeStatistics getHeapSnapshot getHeapSpaceStatistics getHeapStatistics queryObjects serialize setFlagsFromString
    setHeapSnapshotNearHeapLimit stopCoverage takeCoverage writeHeapSnapshot`,
  ),
  promiseHooks: absentFunctions("v8.promiseHooks", "createHook onAfter onBefore onInit onSettled"),
  startupSnapshot: {
    ...absentFunctions("v8.startupSnapshot", "addDeserializeCallback addSerializeCallback setDeserializeMainFunction"),
    isBuildingSnapshot: () => false,
  },
};
