export function saveFile(address: string, name = "") {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}
