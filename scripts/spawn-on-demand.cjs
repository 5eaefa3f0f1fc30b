// Stands in for node:child_process in the bundle. Commander asks for that module at every start,
// and loading it takes milliseconds, but only "pfb web" ever starts another program.
// biome-ignore lint/style/useNodejsImportProtocol: the name with "node:" leads back to this file
exports.spawn = (...args) => require("child_process").spawn(...args);
