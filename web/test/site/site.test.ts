// The site's tests share one browser, since its runtimes are dear to start. They need a site that is
// built with the collection in tests/data/site.
import "./views";
import "./drafts";
import "./programs";
import "./collection";
import "./functions";
import "./differential";
import "./offline";
