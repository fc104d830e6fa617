// From a folder of the static site, such as rules/, to the screen of that name.
const root = new URL(".", document.currentScript.src).pathname;
const folder = location.pathname.slice(root.length, location.pathname.lastIndexOf("/"));
location.replace(`${root}#/${folder}${location.search}${location.hash}`);
