// From a folder of the static site, such as rules/, to the screen of that name.
location.replace(`../#/${location.pathname.split("/").slice(-2)[0]}${location.search}${location.hash}`);
