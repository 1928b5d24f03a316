<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Core</name>
    <message>
        <source>must be above 0, not %1.</source>
        <translation>doit être supérieur à 0, et non %1.</translation>
    </message>
    <message>
        <source>Horizons needs a scenario with an epoch.</source>
        <translation>Horizons demande un scénario doté d’une époque.</translation>
    </message>
    <message>
        <source>Bodies added: %1.</source>
        <translation>Corps ajoutés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Reached %1. Steps: %2. Bodies: %3. Computing time: %4 s.</source>
        <translation>Instant atteint&#xa0;: %1. Pas&#xa0;: %2. Corps&#xa0;: %3. Temps de calcul&#xa0;: %4 s.</translation>
    </message>
    <message>
        <source>Relative errors: energy %1, momentum %2, angular momentum %3.</source>
        <translation>Erreurs relatives&#xa0;: énergie %1, quantité de mouvement %2, moment cinétique %3.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 stays within %2 until %3.</source>
        <translation>%1&#xa0;: l’erreur reste inférieure à %2 jusqu’à %3.</translation>
    </message>
    <message>
        <source>%1 stays within %2 throughout.</source>
        <translation>%1&#xa0;: l’erreur reste inférieure à %2 jusqu’à la fin.</translation>
    </message>
    <message>
        <source>It is chaotic, with a Lyapunov time of about %1.</source>
        <translation>Son mouvement est chaotique, avec un temps de Liapounov d’environ %1.</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Élastique</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>De pesanteur</translation>
    </message>
    <message>
        <source>Relative energy error</source>
        <translation>Erreur relative d’énergie</translation>
    </message>
    <message>
        <source>Relative momentum errors</source>
        <translation>Erreurs relatives sur p et L</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Quantité de mouvement p</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>Moment cinétique L</translation>
    </message>
    <message>
        <source>Largest link force</source>
        <translation>Force maximale des liens</translation>
    </message>
    <message>
        <source>Force on the pole</source>
        <translation>Force sur le mât</translation>
    </message>
    <message>
        <source>Links broken</source>
        <translation>Liens rompus</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The mean radius of %1 km looks like a diameter, so the equatorial radius is used.</source>
        <translation>Le rayon moyen de %1 km ressemble à un diamètre&#xa0;; le rayon équatorial est donc utilisé.</translation>
    </message>
    <message>
        <source>The mass and radius give an impossible density of %1 g/cm³.</source>
        <translation>La masse et le rayon donnent une masse volumique impossible de %1 g/cm³.</translation>
    </message>
    <message>
        <source>a body has no id.</source>
        <translation>un corps n’a pas d’identifiant.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Dwarf planet</source>
        <translation>Planète naine</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellite</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Astéroïde</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>The reply is malformed</source>
        <translation>La réponse est mal formée</translation>
    </message>
    <message>
        <source>holds more than %1 entries.</source>
        <translation>contient plus de %1 entrées.</translation>
    </message>
    <message>
        <source>two bodies are named “%1”; names must be unique.</source>
        <translation>deux corps s’appellent «&#xa0;%1&#xa0;»&#xa0;; les noms doivent être uniques.</translation>
    </message>
    <message>
        <source>The reply lists no bodies.</source>
        <translation>La réponse ne contient aucun corps.</translation>
    </message>
    <message>
        <source>The API key holds blanks or other characters that no key has. Paste it again.</source>
        <translation>La clé d’API contient des espaces ou d’autres caractères impossibles dans une clé. Collez-la de nouveau.</translation>
    </message>
    <message>
        <source>The service needs an API key (401). Get a free one at %1, and put it in the Catalogue dock or in ORRERY_API_KEY.</source>
        <translation>Le service demande une clé d’API (401). Obtenez-en une gratuitement sur %1, et placez-la dans le panneau Catalogue ou dans ORRERY_API_KEY.</translation>
    </message>
    <message>
        <source>The service refused the API key (403). Check it for typing errors, and that you have confirmed it by e-mail.</source>
        <translation>Le service a refusé la clé d’API (403). Vérifiez qu’elle est bien saisie et que vous l’avez confirmée par courriel.</translation>
    </message>
    <message>
        <source>The service answered with the unexpected status %1.</source>
        <translation>Le service a répondu par le code inattendu %1.</translation>
    </message>
    <message>
        <source>its parent is not in the table.</source>
        <translation>son parent n’est pas dans le tableau.</translation>
    </message>
    <message>
        <source>the size of its orbit is unknown.</source>
        <translation>la taille de son orbite est inconnue.</translation>
    </message>
    <message>
        <source>its eccentricity does not fit its semi-major axis.</source>
        <translation>son excentricité est incompatible avec son demi-grand axe.</translation>
    </message>
    <message>
        <source>the mass of its parent, %1, is unknown.</source>
        <translation>la masse de son parent, %1, est inconnue.</translation>
    </message>
    <message>
        <source>its orbit reaches beyond the pull of %1.</source>
        <translation>son orbite sort de la sphère d’influence de %1.</translation>
    </message>
    <message>
        <source>Real bodies need a gravity scenario with real units. Start one with File &gt; New.</source>
        <translation>Les corps réels demandent un scénario de gravitation en unités réelles. Créez-en un avec Fichier &gt; Nouveau.</translation>
    </message>
    <message>
        <source>%1 cannot be placed: %2</source>
        <translation>Impossible de placer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Demi-grand axe</translation>
    </message>
    <message>
        <source>Periapsis distance</source>
        <translation>Distance au périastre</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricité</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Ascending node</source>
        <translation>Nœud ascendant</translation>
    </message>
    <message>
        <source>Argument of periapsis</source>
        <translation>Argument du périastre</translation>
    </message>
    <message>
        <source>Longitude of periapsis</source>
        <translation>Longitude du périastre</translation>
    </message>
    <message>
        <source>Mean anomaly</source>
        <translation>Anomalie moyenne</translation>
    </message>
    <message>
        <source>True anomaly</source>
        <translation>Anomalie vraie</translation>
    </message>
    <message>
        <source>Mean longitude</source>
        <translation>Longitude moyenne</translation>
    </message>
    <message>
        <source>Date of periapsis</source>
        <translation>Date du périastre</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this could be the mass or the mean anomaly. Name it “mass” or “ma”.</source>
        <translation>il peut s’agir de la masse ou de l’anomalie moyenne. Nommez-la «&#xa0;mass&#xa0;» ou «&#xa0;ma&#xa0;».</translation>
    </message>
    <message>
        <source>another column also gives “%1”.</source>
        <translation>une autre colonne donne aussi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>there is a column for %1, but none for %2.</source>
        <translation>il y a une colonne pour %1, mais aucune pour %2.</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Does a name or a decimal comma need quotes?</source>
        <translation>elle a %1 cellules, mais l’en-tête en a %2. Faut-il des guillemets autour d’un nom ou d’un nombre à virgule&#xa0;?</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Corps %1</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2.</source>
        <translation>elle a %1 cellules, mais l’en-tête en a %2.</translation>
    </message>
    <message>
        <source>“%1” looks like a sum of the other rows. Delete the row, or rename it.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une somme des autres lignes. Supprimez cette ligne, ou renommez-la.</translation>
    </message>
    <message>
        <source>“%1” is too large.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand.</translation>
    </message>
    <message>
        <source>the cell is empty.</source>
        <translation>la cellule est vide.</translation>
    </message>
    <message>
        <source>must be at least %1, not %2.</source>
        <translation>doit valoir au moins %1, et non %2.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write one like 2000-01-01T12:00:00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez par exemple 2000-01-01T12:00:00.</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>Ces colonnes ne sont pas utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These columns name no unit, and are read as: %1.</source>
        <translation>Ces colonnes n’indiquent pas d’unité et sont lues ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>“%1” has no position or orbit.</source>
        <translation>«&#xa0;%1&#xa0;» n’a ni position ni orbite.</translation>
    </message>
    <message>
        <source>Horizons knows no body called “%1”.</source>
        <translation>Horizons ne connaît aucun corps nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The reply of Horizons is malformed (status %1).</source>
        <translation>La réponse d’Horizons est mal formée (code %1).</translation>
    </message>
    <message>
        <source>Horizons gives no state for “%1”: %2</source>
        <translation>Horizons ne donne aucun état pour «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” could mean several bodies.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner plusieurs corps.</translation>
    </message>
    <message>
        <source>%1 is unchanged: %2</source>
        <translation>%1 reste sans changement&#xa0;: %2</translation>
    </message>
    <message>
        <source>the Horizons header gives no known output units. Keep the header with the table.</source>
        <translation>l’en-tête Horizons n’indique pas d’unités de sortie connues. Conservez l’en-tête avec le tableau.</translation>
    </message>
    <message>
        <source>the reference frame “%1” is not supported. Ask Horizons for the ecliptic of J2000.</source>
        <translation>le repère «&#xa0;%1&#xa0;» n’est pas pris en charge. Demandez à Horizons l’écliptique J2000.</translation>
    </message>
    <message>
        <source>the Horizons table is cut off: it has no $$EOE line.</source>
        <translation>le tableau Horizons est tronqué&#xa0;: il n’a pas de ligne $$EOE.</translation>
    </message>
    <message>
        <source>JPL Horizons vectors</source>
        <translation>Vecteurs de JPL Horizons</translation>
    </message>
    <message>
        <source>one of the table and the scenario has units, and the other has none (G = 1), so they cannot be joined.</source>
        <translation>du tableau et du scénario, l’un a des unités et l’autre non (G = 1)&#xa0;; ils ne peuvent donc pas être réunis.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>rows at different epochs need a scenario with real units.</source>
        <translation>des lignes à des époques différentes demandent un scénario en unités réelles.</translation>
    </message>
    <message>
        <source>While bringing the rows to %1</source>
        <translation>En amenant les lignes à la date %1</translation>
    </message>
    <message>
        <source>line %1: the name “%2” is on line %3 already.</source>
        <translation>ligne %1&#xa0;: le nom «&#xa0;%2&#xa0;» figure déjà à la ligne %3.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the parent of “%1” is “%2”, but no body has that name.</source>
        <translation>le parent de «&#xa0;%1&#xa0;» est «&#xa0;%2&#xa0;», mais aucun corps ne porte ce nom.</translation>
    </message>
    <message>
        <source>The rows are heliocentric, so a Sun was added.</source>
        <translation>Les lignes sont héliocentriques&#xa0;; un Soleil a donc été ajouté.</translation>
    </message>
    <message>
        <source>Bad rows in all: %1.</source>
        <translation>Total des lignes incorrectes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it has no rows that can be read.</source>
        <translation>aucune ligne n’est lisible.</translation>
    </message>
    <message>
        <source>a table of bodies cannot be added to a cloth.</source>
        <translation>un tableau de corps ne peut pas être ajouté à un tissu.</translation>
    </message>
    <message>
        <source>“%1” is in the scenario already. Refresh it to get its state from Horizons.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans le scénario. Actualisez ce corps pour obtenir son état depuis Horizons.</translation>
    </message>
    <message>
        <source>Left out, %1</source>
        <translation>Écartée, %1</translation>
    </message>
    <message>
        <source>Of the table&apos;s dates, %1 is used.</source>
        <translation>Parmi les dates du tableau, %1 est utilisée.</translation>
    </message>
    <message>
        <source>“%1” is not a line of MPCORB.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une ligne de MPCORB.</translation>
    </message>
    <message>
        <source>“%1” is not a packed date.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date au format compact.</translation>
    </message>
    <message>
        <source>Princeton N-body universe</source>
        <translation>Univers à N corps de Princeton</translation>
    </message>
    <message>
        <source>line 1 promises %1 bodies, but the file ends after %2.</source>
        <translation>la ligne 1 annonce %1 corps, mais le fichier s’arrête après %2.</translation>
    </message>
    <message>
        <source>From line %1 on, the file is taken as notes: “%2”</source>
        <translation>À partir de la ligne %1, le fichier est lu comme des notes&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Reply of the solar-system API</source>
        <translation>Réponse de l’API du Système solaire</translation>
    </message>
    <message>
        <source>this is a scenario already; open it, and do not import it.</source>
        <translation>c’est déjà un scénario&#xa0;; ouvrez-le au lieu de l’importer.</translation>
    </message>
    <message>
        <source>a scenario holds at most %1 bodies.</source>
        <translation>un scénario contient au plus %1 corps.</translation>
    </message>
    <message>
        <source>there is nothing in it.</source>
        <translation>le contenu est vide.</translation>
    </message>
    <message>
        <source>The reply of %1 is larger than the limit of %2 MB.</source>
        <translation>La réponse de %1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 n’a pas répondu en %2 s.</translation>
    </message>
    <message>
        <source>The service&apos;s address must start with https:// or http://.</source>
        <translation>L’adresse du service doit commencer par https:// ou http://.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>Impossible de joindre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The reply of %1 was cut off. Try again.</source>
        <translation>La réponse de %1 a été tronquée. Réessayez.</translation>
    </message>
    <message>
        <source>%1 has nothing at this address (404). Check the service&apos;s address.</source>
        <translation>%1 n’a rien à cette adresse (404). Vérifiez l’adresse du service.</translation>
    </message>
    <message>
        <source>%1 is out of order or overloaded (%2). Try again later.</source>
        <translation>%1 est en panne ou surchargé (%2). Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 redirects to another site, %2, which was not followed.</source>
        <translation>%1 redirige vers un autre site, %2&#xa0;; la redirection n’a pas été suivie.</translation>
    </message>
    <message>
        <source>%1 redirects without end.</source>
        <translation>%1 redirige sans fin.</translation>
    </message>
    <message>
        <source>symplectic-euler is unstable at a step of %1. A step of %2 or less would work, as would the method xpbd.</source>
        <translation>symplectic-euler est instable avec un pas de %1. Un pas d’au plus %2 conviendrait, tout comme la méthode xpbd.</translation>
    </message>
    <message>
        <source>cloth.columns times cloth.rows must be from 2 to %1, not %2.</source>
        <translation>le produit de cloth.columns par cloth.rows doit être compris entre 2 et %1, et non %2.</translation>
    </message>
    <message>
        <source>cloth.broken_links is %1, but the cloth has only %2 links.</source>
        <translation>cloth.broken_links vaut %1, mais le tissu n’a que %2 liens.</translation>
    </message>
    <message>
        <source>relativity needs the speed of light, so the scenario needs real units.</source>
        <translation>la relativité fait intervenir la vitesse de la lumière&#xa0;; le scénario doit donc être en unités réelles.</translation>
    </message>
    <message>
        <source>the tree cannot carry relativity. Set gravity to direct, or turn relativity off.</source>
        <translation>l’arbre ne prend pas en charge la relativité. Réglez la gravité sur direct, ou désactivez la relativité.</translation>
    </message>
    <message>
        <source>%1 needs a body with mass for the others to orbit.</source>
        <translation>%1 demande un corps massif autour duquel orbitent les autres.</translation>
    </message>
    <message>
        <source>%1 cannot carry softening, as it drifts on exact Kepler orbits.</source>
        <translation>%1 ne permet pas l’adoucissement, car cette méthode suit des orbites képlériennes exactes.</translation>
    </message>
    <message>
        <source>%1 cannot carry tree gravity. Set gravity to direct.</source>
        <translation>%1 ne permet pas la gravité par arbre. Réglez la gravité sur direct.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 bodies with mass.</source>
        <translation>%1 accepte au plus %2 corps massifs.</translation>
    </message>
    <message>
        <source>order %1, adaptive</source>
        <translation>ordre %1, pas adaptatif</translation>
    </message>
    <message>
        <source>order %1, symplectic</source>
        <translation>ordre %1, symplectique</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>ordre %1</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Euler symplectique</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Yoshida 4</translation>
    </message>
    <message>
        <source>Yoshida 6</source>
        <translation>Yoshida 6</translation>
    </message>
    <message>
        <source>Dormand-Prince 5</source>
        <translation>Dormand-Prince 5</translation>
    </message>
    <message>
        <source>IAS15</source>
        <translation>IAS15</translation>
    </message>
    <message>
        <source>Wisdom-Holman</source>
        <translation>Wisdom-Holman</translation>
    </message>
    <message>
        <source>SABA (10, 6, 4)</source>
        <translation>SABA (10, 6, 4)</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybride</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>Hiérarchique</translation>
    </message>
    <message>
        <source>“%1” is not a method for this kind of scenario. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une méthode pour ce type de scénario. %2</translation>
    </message>
    <message>
        <source>line %1 has a quotation mark that is stray, or never closed.</source>
        <translation>la ligne %1 contient un guillemet isolé ou jamais refermé.</translation>
    </message>
    <message>
        <source>Solar system</source>
        <translation>Système solaire</translation>
    </message>
    <message>
        <source>The Sun, the planets, the Moon and Pluto from JPL&apos;s DE421, with relativity and the Earth&apos;s bulge. Go to any date, then double-click the Earth to see which side has daylight.</source>
        <translation>Le Soleil, les planètes, la Lune et Pluton d’après DE421 du JPL, avec la relativité et le bourrelet équatorial de la Terre. Allez à n’importe quelle date, puis double-cliquez sur la Terre pour voir où il fait jour.</translation>
    </message>
    <message>
        <source>Planets and moons</source>
        <translation>Planètes et lunes</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturne</translation>
    </message>
    <message>
        <source>Saturn, its rings and seven moons, close up. Look for the planet&apos;s shadow on the rings, and the rings&apos; shadow on the planet.</source>
        <translation>Saturne, ses anneaux et sept lunes, de près. Cherchez l’ombre de la planète sur les anneaux, et celle des anneaux sur la planète.</translation>
    </message>
    <message>
        <source>Mercury&apos;s precession</source>
        <translation>Précession de Mercure</translation>
    </message>
    <message>
        <source>Mercury alone with the Sun. Relativity turns its perihelion by 43 arcseconds a century; turn relativity off and the plot goes flat.</source>
        <translation>Mercure, seule avec le Soleil. La relativité fait avancer son périhélie de 43 secondes d’arc par siècle&#xa0;; désactivez-la et la courbe devient plate.</translation>
    </message>
    <message>
        <source>Jupiter&apos;s Trojans</source>
        <translation>Troyens de Jupiter</translation>
    </message>
    <message>
        <source>Seen from a frame that turns with Jupiter, asteroids trace tadpoles around the points 60 degrees ahead and behind.</source>
        <translation>Vus d’un référentiel qui tourne avec Jupiter, les astéroïdes décrivent des orbites en têtard autour des points situés 60 degrés en avant et en arrière.</translation>
    </message>
    <message>
        <source>Gravity assist</source>
        <translation>Assistance gravitationnelle</translation>
    </message>
    <message>
        <source>A probe passes behind Jupiter and leaves the solar system. Watch its eccentricity jump past 1, and find the pass in the event list.</source>
        <translation>Une sonde passe derrière Jupiter et quitte le Système solaire. Regardez son excentricité bondir au-delà de 1, et retrouvez le survol dans la liste des événements.</translation>
    </message>
    <message>
        <source>Asteroid belt</source>
        <translation>Ceinture d’astéroïdes</translation>
    </message>
    <message>
        <source>An even belt under Jupiter and Saturn. Within a few thousand years a Kirkwood gap opens in the histogram at 3.28 au, and a narrow one at 2.50.</source>
        <translation>Une ceinture uniforme perturbée par Jupiter et Saturne. En quelques milliers d’années, une lacune de Kirkwood s’ouvre dans l’histogramme à 3,28 au, et une autre, étroite, à 2,50.</translation>
    </message>
    <message>
        <source>TRAPPIST-1</source>
        <translation>TRAPPIST-1</translation>
    </message>
    <message>
        <source>Seven Earth-sized planets in a chain of resonances (Agol et al. 2021). Their tugs on each other shift their transits by minutes.</source>
        <translation>Sept planètes de la taille de la Terre dans une chaîne de résonances (Agol et al. 2021). Leurs attractions mutuelles décalent leurs transits de plusieurs minutes.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Orbite en huit</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one stable curve (Chenciner and Montgomery 2000). A poor method frays it within a few laps.</source>
        <translation>Trois masses égales se poursuivent sur une même courbe stable (Chenciner et Montgomery 2000). Une méthode médiocre la défait en quelques tours.</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>Problème pythagoricien</translation>
    </message>
    <message>
        <source>Masses 3, 4 and 5 fall from the corners of a right triangle, and the lightest is thrown out near t = 60. Measure the trust horizon to see chaos set a limit.</source>
        <translation>Des masses 3, 4 et 5 tombent des sommets d’un triangle rectangle, et la plus légère est éjectée vers t = 60. Mesurez l’horizon de confiance pour voir la limite qu’impose le chaos.</translation>
    </message>
    <message>
        <source>Arenstorf orbit</source>
        <translation>Orbite d’Arenstorf</translation>
    </message>
    <message>
        <source>A craft&apos;s closed loop between the Earth and the Moon, in their rotating frame. Only an adaptive method survives the close passes.</source>
        <translation>La boucle fermée d’un vaisseau entre la Terre et la Lune, dans leur référentiel tournant. Seule une méthode adaptative résiste aux passages rapprochés.</translation>
    </message>
    <message>
        <source>Pleiades problem</source>
        <translation>Problème des Pléiades</translation>
    </message>
    <message>
        <source>Seven stars with several near misses, from the Test Set for IVP Solvers. Compare fixed and adaptive steps up to t = 3.</source>
        <translation>Sept étoiles qui se frôlent plusieurs fois, tirées du Test Set for IVP Solvers. Comparez pas fixes et pas adaptatifs jusqu’à t = 3.</translation>
    </message>
    <message>
        <source>Colliding galaxies</source>
        <translation>Collision de galaxies</translation>
    </message>
    <message>
        <source>Two discs of 10,000 stars each pass, raise tidal tails and merge. Gravity goes through the tree, whose measured error is in the status bar.</source>
        <translation>Deux disques de 10&#xa0;000 étoiles chacun se croisent, étirent des queues de marée et fusionnent. La gravité est calculée par l’arbre, dont l’erreur mesurée figure dans la barre d’état.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>A flag of 50 by 40 particles in a gusty wind. Drag it with the mouse, or drop the wind and watch it drape without crossing itself.</source>
        <translation>Un drapeau de 50 particules sur 40 dans un vent en rafales. Tirez-le à la souris, ou coupez le vent et regardez-le retomber sans se traverser.</translation>
    </message>
    <message>
        <source>Flag in a storm</source>
        <translation>Drapeau dans la tempête</translation>
    </message>
    <message>
        <source>The wind is more than the links can bear. Colour the cloth by force to see where the next tear will start.</source>
        <translation>Le vent est trop fort pour les liens. Colorez le tissu selon la force pour voir où commencera la prochaine déchirure.</translation>
    </message>
    <message>
        <source>Sheet on a sphere</source>
        <translation>Drap sur une sphère</translation>
    </message>
    <message>
        <source>A loose sheet falls on a ball, and folds. Lower the friction and it slides to the floor.</source>
        <translation>Un drap libre tombe sur une boule et se plisse. Réduisez le frottement et il glisse au sol.</translation>
    </message>
    <message>
        <source>Hanging chain</source>
        <translation>Chaîne suspendue</translation>
    </message>
    <message>
        <source>A chain of soft springs, let go from level. It swings, and settles with each link stretched by the weight below it.</source>
        <translation>Une chaîne de ressorts souples, lâchée à l’horizontale. Elle oscille, puis s’immobilise, chaque lien étiré par le poids qu’il porte.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>The flag on the stage. The rings follow its kinetic energy, or a piece of music that you open.</source>
        <translation>Le drapeau sur la scène. Les anneaux suivent son énergie cinétique, ou un morceau de musique que vous ouvrez.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>The built-in solids, in orbit. Select one and turn it with the arrow keys; try normals, wireframe and voxels in the View menu.</source>
        <translation>Les solides intégrés, en orbite. Sélectionnez-en un et tournez-le avec les flèches du clavier&#xa0;; essayez les normales, le fil de fer et les voxels dans le menu Affichage.</translation>
    </message>
    <message>
        <source>there is no such file or example. %1</source>
        <translation>ce fichier ou cet exemple n’existe pas. %1</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercure</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Vénus</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Uranus</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptune</translation>
    </message>
    <message>
        <source>Pluto</source>
        <translation>Pluton</translation>
    </message>
    <message>
        <source>Phobos</source>
        <translation>Phobos</translation>
    </message>
    <message>
        <source>Deimos</source>
        <translation>Déimos</translation>
    </message>
    <message>
        <source>Io</source>
        <translation>Io</translation>
    </message>
    <message>
        <source>Europa</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Ganymede</source>
        <translation>Ganymède</translation>
    </message>
    <message>
        <source>Callisto</source>
        <translation>Callisto</translation>
    </message>
    <message>
        <source>Mimas</source>
        <translation>Mimas</translation>
    </message>
    <message>
        <source>Enceladus</source>
        <translation>Encelade</translation>
    </message>
    <message>
        <source>Tethys</source>
        <translation>Téthys</translation>
    </message>
    <message>
        <source>Dione</source>
        <translation>Dioné</translation>
    </message>
    <message>
        <source>Rhea</source>
        <translation>Rhéa</translation>
    </message>
    <message>
        <source>Titan</source>
        <translation>Titan</translation>
    </message>
    <message>
        <source>Iapetus</source>
        <translation>Japet</translation>
    </message>
    <message>
        <source>Miranda</source>
        <translation>Miranda</translation>
    </message>
    <message>
        <source>Ariel</source>
        <translation>Ariel</translation>
    </message>
    <message>
        <source>Umbriel</source>
        <translation>Umbriel</translation>
    </message>
    <message>
        <source>Titania</source>
        <translation>Titania</translation>
    </message>
    <message>
        <source>Oberon</source>
        <translation>Obéron</translation>
    </message>
    <message>
        <source>Triton</source>
        <translation>Triton</translation>
    </message>
    <message>
        <source>Charon</source>
        <translation>Charon</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB.</source>
        <translation>dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as UTF-8; a spreadsheet calls that “CSV UTF-8”.</source>
        <translation>la ligne %1 n’est pas du texte UTF-8. Enregistrez le fichier en UTF-8&#xa0;; dans un tableur, choisissez «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>must be a number, or a text such as &quot;1.5 au&quot;.</source>
        <translation>doit être un nombre, ou un texte comme &quot;1.5 au&quot;.</translation>
    </message>
    <message>
        <source>must be an object, in braces.</source>
        <translation>doit être un objet, entre accolades.</translation>
    </message>
    <message>
        <source>must be a list, in square brackets.</source>
        <translation>doit être une liste, entre crochets.</translation>
    </message>
    <message>
        <source>must be a text, in quotes.</source>
        <translation>doit être un texte, entre guillemets.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>doit valoir true ou false.</translation>
    </message>
    <message>
        <source>a vector needs three components, as in [1, 0, 0].</source>
        <translation>un vecteur doit avoir trois composantes, comme [1, 0, 0].</translation>
    </message>
    <message>
        <source>a scenario needs “bodies” or “cloth”.</source>
        <translation>un scénario doit contenir «&#xa0;bodies&#xa0;» ou «&#xa0;cloth&#xa0;».</translation>
    </message>
    <message>
        <source>this is not a scenario: it needs &quot;format&quot;: &quot;orrery-scenario&quot;. To read a table, use import.</source>
        <translation>ce n’est pas un scénario&#xa0;: il manque &quot;format&quot;: &quot;orrery-scenario&quot;. Pour lire un tableau, utilisez l’importation (import).</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Orrery reads up to version %2. Open it with a newer Orrery.</source>
        <translation>le format du fichier est en version %1, et cet Orrery lit jusqu’à la version %2. Ouvrez-le avec un Orrery plus récent.</translation>
    </message>
    <message>
        <source>a scenario needs &quot;version&quot;: %1.</source>
        <translation>un scénario doit contenir &quot;version&quot;: %1.</translation>
    </message>
    <message>
        <source>must be &quot;nbody&quot;, or an object with length, time and mass.</source>
        <translation>doit valoir &quot;nbody&quot;, ou être un objet avec length, time et mass.</translation>
    </message>
    <message>
        <source>give “mass” or “gm”, not both.</source>
        <translation>indiquez «&#xa0;mass&#xa0;» ou «&#xa0;gm&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>give an “orbit”, or a “position” and “velocity”, not both.</source>
        <translation>indiquez soit «&#xa0;orbit&#xa0;», soit «&#xa0;position&#xa0;» et «&#xa0;velocity&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>an “orbit” needs a “parent”.</source>
        <translation>«&#xa0;orbit&#xa0;» demande un «&#xa0;parent&#xa0;».</translation>
    </message>
    <message>
        <source>body number %1</source>
        <translation>corps numéro %1</translation>
    </message>
    <message>
        <source>body “%1”</source>
        <translation>corps «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>lists a particle or link that the cloth does not have.</source>
        <translation>cite une particule ou un lien que le tissu n’a pas.</translation>
    </message>
    <message>
        <source>the saved run is damaged at “%1”. Delete the key “resume” to carry on from the listed state.</source>
        <translation>la simulation enregistrée est endommagée à «&#xa0;%1&#xa0;». Supprimez la clé «&#xa0;resume&#xa0;» pour repartir de l’état indiqué.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Particles across. One column makes a strand.</source>
        <translation>Particules en largeur. Une seule colonne donne un fil.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Particles down.</source>
        <translation>Particules en hauteur.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The size of the cloth at rest.</source>
        <translation>La taille du tissu au repos.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixation</translation>
    </message>
    <message>
        <source>Which particles are held.</source>
        <translation>Les particules qui sont maintenues.</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Bord gauche</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Bord supérieur</translation>
    </message>
    <message>
        <source>Top corners</source>
        <translation>Coins supérieurs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Whether the cloth starts upright or lying flat.</source>
        <translation>Le tissu est au départ soit vertical, soit à plat.</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Links broken at the start</source>
        <translation>Liens rompus au départ</translation>
    </message>
    <message>
        <source>They are chosen at random, by the seed.</source>
        <translation>Ils sont tirés au hasard, selon la graine.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Ondulation</translation>
    </message>
    <message>
        <source>How far from flat the cloth starts.</source>
        <translation>L’écart initial du tissu par rapport à un plan.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another number gives another random pattern.</source>
        <translation>Un autre nombre donne un autre motif aléatoire.</translation>
    </message>
    <message>
        <source>Of the whole cloth, shared equally.</source>
        <translation>Celle du tissu entier, répartie uniformément.</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Raideur k</translation>
    </message>
    <message>
        <source>Of each structural link.</source>
        <translation>Pour chaque lien de structure.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosité</translation>
    </message>
    <message>
        <source>Shear α</source>
        <translation>Cisaillement α</translation>
    </message>
    <message>
        <source>Scales stiffness and viscosity for the diagonal links.</source>
        <translation>Multiplie la raideur et la viscosité des liens diagonaux.</translation>
    </message>
    <message>
        <source>Bend β</source>
        <translation>Flexion β</translation>
    </message>
    <message>
        <source>Scales stiffness and viscosity for the links that skip a particle.</source>
        <translation>Multiplie la raideur et la viscosité des liens qui sautent une particule.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>L’accélération de la pesanteur.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>The mean velocity of the air.</source>
        <translation>La vitesse moyenne de l’air.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Rafales</translation>
    </message>
    <message>
        <source>How much the wind varies, as a share of its speed.</source>
        <translation>L’ampleur des variations du vent, en fraction de sa vitesse.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Masse volumique de l’air</translation>
    </message>
    <message>
        <source>0 removes wind and drag.</source>
        <translation>0 supprime le vent et la traînée.</translation>
    </message>
    <message>
        <source>Tear force</source>
        <translation>Force de rupture</translation>
    </message>
    <message>
        <source>A link breaks for good above this tension. 0 never tears.</source>
        <translation>Au-delà de cette tension, un lien se rompt pour de bon. À 0, rien ne se déchire.</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>Autocollision</translation>
    </message>
    <message>
        <source>Keeps the cloth from passing through itself.</source>
        <translation>Empêche le tissu de se traverser lui-même.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>The Coulomb coefficient of every contact.</source>
        <translation>Le coefficient de Coulomb de tous les contacts.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>A level floor that the cloth can land on.</source>
        <translation>Un sol horizontal sur lequel le tissu peut se poser.</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Hauteur du sol</translation>
    </message>
    <message>
        <source>The z of the floor.</source>
        <translation>La cote z du sol.</translation>
    </message>
    <message>
        <source>Pole radius</source>
        <translation>Rayon du mât</translation>
    </message>
    <message>
        <source>A solid pole along the left edge. At 0 the cloth passes it freely.</source>
        <translation>Un mât solide le long du bord gauche. À 0, le tissu le traverse librement.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A picture to print on the cloth.</source>
        <translation>Une image à imprimer sur le tissu.</translation>
    </message>
    <message>
        <source>in “%1” either number could be the month. Write the date as year-month-day.</source>
        <translation>dans «&#xa0;%1&#xa0;», chacun des deux nombres peut être le mois. Écrivez la date sous la forme année-mois-jour.</translation>
    </message>
    <message>
        <source>the date %1-%2-%3 does not exist.</source>
        <translation>la date %1-%2-%3 n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” has no valid time of day.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas d’heure valide.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>the mark in “%1” could set off decimals or thousands. Add a zero for decimals, or leave the mark out for thousands.</source>
        <translation>le séparateur de «&#xa0;%1&#xa0;» peut marquer les décimales ou les milliers. Ajoutez un zéro pour des décimales, ou retirez-le pour des milliers.</translation>
    </message>
    <message>
        <source>The scenario&apos;s title.</source>
        <translation>Le titre du scénario.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>What to look for.</source>
        <translation>Ce qu’il faut observer.</translation>
    </message>
    <message>
        <source>The date (TDB) of time 0. With it, the frame is the J2000 ecliptic.</source>
        <translation>La date (TDB) de l’instant 0. Si elle est donnée, le repère est celui de l’écliptique J2000.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Instant initial</translation>
    </message>
    <message>
        <source>The time since the epoch at which the listed state holds.</source>
        <translation>Le temps écoulé depuis l’époque, auquel correspond l’état indiqué.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>How the motion is integrated.</source>
        <translation>La façon dont le mouvement est intégré.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>The time step. 0 chooses it from the scenario.</source>
        <translation>Le pas de temps. À 0, il est choisi d’après le scénario.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>The accuracy of an adaptive method. 0 takes the method&apos;s own.</source>
        <translation>La précision d’une méthode adaptative. À 0, celle de la méthode est utilisée.</translation>
    </message>
    <message>
        <source>Sum every pair exactly, or group distant bodies in a tree.</source>
        <translation>Sommer exactement toutes les paires, ou regrouper les corps lointains dans un arbre.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Opening angle</source>
        <translation>Angle d’ouverture</translation>
    </message>
    <message>
        <source>The tree&apos;s accuracy: smaller is more accurate, and slower.</source>
        <translation>La précision de l’arbre&#xa0;: plus il est petit, plus le calcul est précis et lent.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Adoucissement</translation>
    </message>
    <message>
        <source>The Plummer length that caps the pull of close bodies.</source>
        <translation>La longueur de Plummer, qui borne l’attraction entre corps proches.</translation>
    </message>
    <message>
        <source>Relativity</source>
        <translation>Relativité</translation>
    </message>
    <message>
        <source>Adds the first post-Newtonian terms.</source>
        <translation>Ajoute les termes post-newtoniens du premier ordre.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>The share of the closing speed that a bounce gives back.</source>
        <translation>La fraction de la vitesse d’approche que restitue un rebond.</translation>
    </message>
    <message>
        <source>Close approach</source>
        <translation>Rencontre proche</translation>
    </message>
    <message>
        <source>Lists bodies that pass within this distance. 0 lists none.</source>
        <translation>Signale les corps qui passent à moins de cette distance. À 0, aucun n’est signalé.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Évasion</translation>
    </message>
    <message>
        <source>Lists unbound bodies that pass this distance from the barycentre. 0 lists none.</source>
        <translation>Signale les corps non liés qui dépassent cette distance au barycentre. À 0, aucun n’est signalé.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How long a comparison runs. 0 chooses it from the scenario.</source>
        <translation>La durée d’une comparaison. À 0, elle est choisie d’après le scénario.</translation>
    </message>
    <message>
        <source>Trust limit</source>
        <translation>Seuil de confiance</translation>
    </message>
    <message>
        <source>The position error that ends the trust horizon. 0 takes a thousandth of the system&apos;s size.</source>
        <translation>L’erreur de position qui marque la fin de l’horizon de confiance. À 0, c’est un millième de la taille du système.</translation>
    </message>
    <message>
        <source>Spin period</source>
        <translation>Période de rotation</translation>
    </message>
    <message>
        <source>One turn against the stars; negative turns backward.</source>
        <translation>Un tour par rapport aux étoiles&#xa0;; négative, la rotation est rétrograde.</translation>
    </message>
    <message>
        <source>Meridian</source>
        <translation>Méridien</translation>
    </message>
    <message>
        <source>How far the body has turned at time 0.</source>
        <translation>L’angle dont le corps a tourné à l’instant 0.</translation>
    </message>
    <message>
        <source>Tidally locked</source>
        <translation>Rotation synchrone</translation>
    </message>
    <message>
        <source>Keeps one face toward the parent.</source>
        <translation>Présente toujours la même face au parent.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>How the body is painted. A star lights the others.</source>
        <translation>La façon dont le corps est peint. Une étoile éclaire les autres.</translation>
    </message>
    <message>
        <source>Rocky</source>
        <translation>Rocheuse</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>Glacée</translation>
    </message>
    <message>
        <source>Gas giant</source>
        <translation>Géante gazeuse</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The colour of the body, its trail and its label.</source>
        <translation>La couleur du corps, de sa trace et de son nom.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>An image of the surface, by longitude and latitude.</source>
        <translation>Une image de la surface, en longitude et latitude.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or glTF file.</source>
        <translation>cube, tetrahedron, octahedron, icosahedron, torus, ou un fichier OBJ, STL, PLY ou glTF.</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>Aplatissement</translation>
    </message>
    <message>
        <source>How much shorter the polar radius is drawn.</source>
        <translation>De combien le rayon polaire est raccourci à l’affichage.</translation>
    </message>
    <message>
        <source>Rings from</source>
        <translation>Début des anneaux</translation>
    </message>
    <message>
        <source>The inner radius of the rings.</source>
        <translation>Le rayon intérieur des anneaux.</translation>
    </message>
    <message>
        <source>Rings to</source>
        <translation>Fin des anneaux</translation>
    </message>
    <message>
        <source>The outer radius of the rings. 0 draws none.</source>
        <translation>Le rayon extérieur des anneaux. À 0, aucun n’est dessiné.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Where the figures came from.</source>
        <translation>La provenance des valeurs.</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Approximatif</translation>
    </message>
    <message>
        <source>The body&apos;s place on its orbit is not known.</source>
        <translation>La position du corps sur son orbite n’est pas connue.</translation>
    </message>
    <message>
        <source>A name that no other body has.</source>
        <translation>Un nom qu’aucun autre corps ne porte.</translation>
    </message>
    <message>
        <source>The body that this one orbits.</source>
        <translation>Le corps autour duquel celui-ci orbite.</translation>
    </message>
    <message>
        <source>0 makes a test particle, which feels gravity and exerts none.</source>
        <translation>0 donne une particule test, qui subit la gravitation sans en exercer.</translation>
    </message>
    <message>
        <source>For drawing, collisions and J2.</source>
        <translation>Pour l’affichage, les collisions et J2.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>In the scenario&apos;s inertial frame.</source>
        <translation>Dans le référentiel inertiel du scénario.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>J2</source>
        <translation>J2</translation>
    </message>
    <message>
        <source>The oblateness of the gravity field, about the pole.</source>
        <translation>L’aplatissement du champ de gravité, selon l’axe des pôles.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pôle</translation>
    </message>
    <message>
        <source>The direction of the north pole.</source>
        <translation>La direction du pôle nord.</translation>
    </message>
    <message>
        <source>G times the mass.</source>
        <translation>Le produit de G par la masse.</translation>
    </message>
    <message>
        <source>does not apply to this kind of scenario.</source>
        <translation>ne s’applique pas à ce type de scénario.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>must be at most %1, not %2.</source>
        <translation>doit valoir au plus %1, et non %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices. %2</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix possibles. %2</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni true ni false.</translation>
    </message>
    <message>
        <source>“%1” is not a known key. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une clé connue. %2</translation>
    </message>
    <message>
        <source>a direction cannot be zero.</source>
        <translation>une direction ne peut pas être nulle.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #3d8bff.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur. Écrivez par exemple #3d8bff.</translation>
    </message>
    <message>
        <source>body number %1 has no name.</source>
        <translation>le corps numéro %1 n’a pas de nom.</translation>
    </message>
    <message>
        <source>“%1” is its own ancestor: its parents form a loop.</source>
        <translation>«&#xa0;%1&#xa0;» est son propre ancêtre&#xa0;: ses parents forment une boucle.</translation>
    </message>
    <message>
        <source>the parents of “%1” form a loop, or a chain of more than %2.</source>
        <translation>les parents de «&#xa0;%1&#xa0;» forment une boucle, ou une chaîne de plus de %2 corps.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are at the same place, where their pull is infinite. Move one, or set a softening length.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont au même endroit, où leur attraction est infinie. Déplacez l’un des deux, ou fixez une longueur d’adoucissement.</translation>
    </message>
    <message>
        <source>“%1” is a date, but the scenario has no epoch. Give a time since its start.</source>
        <translation>«&#xa0;%1&#xa0;» est une date, mais le scénario n’a pas d’époque. Indiquez une durée depuis son début.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a known unit. Choose from: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité connue. Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>this is a plain number, so the unit “%1” does not fit.</source>
        <translation>ce nombre est sans dimension&#xa0;; l’unité «&#xa0;%1&#xa0;» ne convient donc pas.</translation>
    </message>
    <message>
        <source>“%1” is the wrong kind of unit; use one like %2.</source>
        <translation>l’unité «&#xa0;%1&#xa0;» n’a pas la bonne dimension&#xa0;; utilisez par exemple %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>this scenario has no dimensions (G = 1), so write “%1” as a plain number.</source>
        <translation>ce scénario est sans dimension (G = 1)&#xa0;; écrivez donc «&#xa0;%1&#xa0;» sans unité.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Simulated time per second. 0 chooses it from the scenario.</source>
        <translation>Le temps simulé par seconde. À 0, il est choisi d’après le scénario.</translation>
    </message>
    <message>
        <source>Camera distance</source>
        <translation>Distance de la caméra</translation>
    </message>
    <message>
        <source>From the camera to its target. 0 fits everything.</source>
        <translation>De la caméra à sa cible. À 0, tout est cadré.</translation>
    </message>
    <message>
        <source>Camera azimuth</source>
        <translation>Azimut de la caméra</translation>
    </message>
    <message>
        <source>The direction around the z axis, from x.</source>
        <translation>La direction autour de l’axe z, à partir de x.</translation>
    </message>
    <message>
        <source>Camera elevation</source>
        <translation>Élévation de la caméra</translation>
    </message>
    <message>
        <source>The angle above the xy plane.</source>
        <translation>L’angle au-dessus du plan xy.</translation>
    </message>
    <message>
        <source>Camera target</source>
        <translation>Cible de la caméra</translation>
    </message>
    <message>
        <source>The point looked at, from the followed body or the frame&apos;s origin.</source>
        <translation>Le point visé, par rapport au corps suivi ou à l’origine du référentiel.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>The body that the camera stays with.</source>
        <translation>Le corps que la caméra accompagne.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>The body that is selected on opening.</source>
        <translation>Le corps sélectionné à l’ouverture.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>The plot that is shown on opening.</source>
        <translation>Le graphique affiché à l’ouverture.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Référentiel</translation>
    </message>
    <message>
        <source>What stands still in the view.</source>
        <translation>Ce qui reste immobile dans la vue.</translation>
    </message>
    <message>
        <source>Inertial</source>
        <translation>Inertiel</translation>
    </message>
    <message>
        <source>Barycentre</source>
        <translation>Barycentrique</translation>
    </message>
    <message>
        <source>Centred on a body</source>
        <translation>Centré sur un corps</translation>
    </message>
    <message>
        <source>Rotating with a pair</source>
        <translation>Tournant avec une paire</translation>
    </message>
    <message>
        <source>Frame body</source>
        <translation>Corps de référence</translation>
    </message>
    <message>
        <source>The centre of the frame, or the first of its pair.</source>
        <translation>Le centre du référentiel, ou le premier corps de sa paire.</translation>
    </message>
    <message>
        <source>Frame partner</source>
        <translation>Second corps</translation>
    </message>
    <message>
        <source>The second of the rotating pair.</source>
        <translation>Le second corps de la paire en rotation.</translation>
    </message>
    <message>
        <source>Top-down 2D view</source>
        <translation>Vue de dessus 2D</translation>
    </message>
    <message>
        <source>Looks down the z axis, without perspective.</source>
        <translation>Regarde selon l’axe z, sans perspective.</translation>
    </message>
    <message>
        <source>Stereo</source>
        <translation>Stéréo</translation>
    </message>
    <message>
        <source>Draws a picture for each eye.</source>
        <translation>Dessine une image pour chaque œil.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Red and cyan</source>
        <translation>Rouge et cyan</translation>
    </message>
    <message>
        <source>Enlarge bodies</source>
        <translation>Agrandir les corps</translation>
    </message>
    <message>
        <source>Draws small bodies larger than they are. The physics is unchanged.</source>
        <translation>Dessine les petits corps plus grands qu’ils ne sont. La physique ne change pas.</translation>
    </message>
    <message>
        <source>Compress distances</source>
        <translation>Comprimer les distances</translation>
    </message>
    <message>
        <source>Draws far orbits closer and moons farther out. The physics is unchanged.</source>
        <translation>Rapproche les orbites lointaines et écarte les lunes à l’affichage. La physique ne change pas.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Which bodies are named, and can be picked.</source>
        <translation>Les corps dont le nom s’affiche et que l’on peut sélectionner.</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planètes</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Draws where each body has been.</source>
        <translation>Dessine le chemin parcouru par chaque corps.</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Longueur des traces</translation>
    </message>
    <message>
        <source>In turns of the path.</source>
        <translation>En tours de trajectoire.</translation>
    </message>
    <message>
        <source>Osculating orbits</source>
        <translation>Orbites osculatrices</translation>
    </message>
    <message>
        <source>Draws the conic that each body is on now.</source>
        <translation>Dessine la conique que suit chaque corps à cet instant.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Vecteurs vitesse</translation>
    </message>
    <message>
        <source>Draws each body&apos;s velocity about its parent.</source>
        <translation>Dessine la vitesse de chaque corps par rapport à son parent.</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Vecteurs force</translation>
    </message>
    <message>
        <source>Draws the pull on each body.</source>
        <translation>Dessine l’attraction que subit chaque corps.</translation>
    </message>
    <message>
        <source>Star background</source>
        <translation>Fond étoilé</translation>
    </message>
    <message>
        <source>Mesh shading</source>
        <translation>Rendu des maillages</translation>
    </message>
    <message>
        <source>How polygon shapes are drawn.</source>
        <translation>La façon dont les formes polygonales sont dessinées.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisse</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Fil de fer</translation>
    </message>
    <message>
        <source>Face normals</source>
        <translation>Normales aux faces</translation>
    </message>
    <message>
        <source>Draws a line out of each face.</source>
        <translation>Dessine un trait sortant de chaque face.</translation>
    </message>
    <message>
        <source>Cull back faces</source>
        <translation>Masquer les faces arrière</translation>
    </message>
    <message>
        <source>Leaves out the faces that point away.</source>
        <translation>Omet les faces qui tournent le dos à la caméra.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxels</translation>
    </message>
    <message>
        <source>Fills closed meshes with this many cubes along their longest side. 0 is off.</source>
        <translation>Remplit les maillages fermés de cubes, avec ce nombre sur leur plus grand côté. 0 désactive.</translation>
    </message>
    <message>
        <source>Lamp azimuth</source>
        <translation>Azimut de la lampe</translation>
    </message>
    <message>
        <source>The lamp lights a scenario that has no star.</source>
        <translation>La lampe éclaire les scénarios sans étoile.</translation>
    </message>
    <message>
        <source>Lamp elevation</source>
        <translation>Élévation de la lampe</translation>
    </message>
    <message>
        <source>Cloth colour</source>
        <translation>Couleur du tissu</translation>
    </message>
    <message>
        <source>What the colours on the cloth show.</source>
        <translation>Ce que montrent les couleurs du tissu.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>Déformation</translation>
    </message>
    <message>
        <source>Cloth surface</source>
        <translation>Surface du tissu</translation>
    </message>
    <message>
        <source>Draws the cloth&apos;s triangles.</source>
        <translation>Dessine les triangles du tissu.</translation>
    </message>
    <message>
        <source>Structural links</source>
        <translation>Liens de structure</translation>
    </message>
    <message>
        <source>Draws this family of links.</source>
        <translation>Dessine cette famille de liens.</translation>
    </message>
    <message>
        <source>Shear links</source>
        <translation>Liens de cisaillement</translation>
    </message>
    <message>
        <source>Bend links</source>
        <translation>Liens de flexion</translation>
    </message>
    <message>
        <source>Stand on the stage</source>
        <translation>Placer sur la scène</translation>
    </message>
    <message>
        <source>Shows the scenario on a glowing floor.</source>
        <translation>Montre le scénario sur un sol lumineux.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Taille des alvéoles</translation>
    </message>
    <message>
        <source>The width of a hexagon, as a share of the scene&apos;s size.</source>
        <translation>La largeur d’un hexagone, en fraction de la taille de l’ensemble.</translation>
    </message>
    <message>
        <source>Ring speed</source>
        <translation>Vitesse des anneaux</translation>
    </message>
    <message>
        <source>How fast the rings spread.</source>
        <translation>La vitesse à laquelle les anneaux se propagent.</translation>
    </message>
    <message>
        <source>Arc speed</source>
        <translation>Vitesse des arcs</translation>
    </message>
    <message>
        <source>How fast the arcs turn.</source>
        <translation>La vitesse à laquelle les arcs tournent.</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Couleur des lignes</translation>
    </message>
    <message>
        <source>The glow when the signal is low.</source>
        <translation>La lueur quand le signal est faible.</translation>
    </message>
    <message>
        <source>Peak colour</source>
        <translation>Couleur des crêtes</translation>
    </message>
    <message>
        <source>The glow when the signal is high.</source>
        <translation>La lueur quand le signal est fort.</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>The strength of the halo around bright lines.</source>
        <translation>L’intensité du halo autour des lignes brillantes.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflet</translation>
    </message>
    <message>
        <source>How much the floor mirrors the scene.</source>
        <translation>À quel point le sol reflète ce qu’il porte.</translation>
    </message>
    <message>
        <source>Raise the honeycomb</source>
        <translation>Alvéoles en relief</translation>
    </message>
    <message>
        <source>Lifts the hexagons into columns.</source>
        <translation>Élève les hexagones en colonnes.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>What the rings follow.</source>
        <translation>Ce que suivent les anneaux.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>The sound file whose spectrum the rings follow.</source>
        <translation>Le fichier audio dont les anneaux suivent le spectre.</translation>
    </message>
    <message>
        <source>give an orbit “a” or “q”, not both.</source>
        <translation>donnez à une orbite «&#xa0;a&#xa0;» ou «&#xa0;q&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>a parabola (e = 1) has no “a”; give its periapsis distance “q”.</source>
        <translation>une parabole (e = 1) n’a pas de «&#xa0;a&#xa0;»&#xa0;; indiquez sa distance au périastre «&#xa0;q&#xa0;».</translation>
    </message>
    <message>
        <source>a negative “a” needs an eccentricity above 1.</source>
        <translation>un «&#xa0;a&#xa0;» négatif demande une excentricité supérieure à 1.</translation>
    </message>
    <message>
        <source>an orbit needs a size: “a” or “q”, above 0.</source>
        <translation>une orbite doit avoir une taille&#xa0;: «&#xa0;a&#xa0;» ou «&#xa0;q&#xa0;», supérieur à 0.</translation>
    </message>
    <message>
        <source>an orbit needs a parent with mass.</source>
        <translation>une orbite demande un parent doté d’une masse.</translation>
    </message>
    <message>
        <source>give an orbit “M” or “f”, not both.</source>
        <translation>donnez à une orbite «&#xa0;M&#xa0;» ou «&#xa0;f&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>with e = %1 the true anomaly must lie within %2 degrees of periapsis.</source>
        <translation>avec e = %1, l’anomalie vraie doit être à moins de %2 degrés du périastre.</translation>
    </message>
    <message>
        <source>this orbit&apos;s figures are out of range.</source>
        <translation>les valeurs de cette orbite sont hors limites.</translation>
    </message>
    <message>
        <source>Half the long axis; negative for a hyperbola.</source>
        <translation>La moitié du grand axe&#xa0;; négatif pour une hyperbole.</translation>
    </message>
    <message>
        <source>The least distance from the parent.</source>
        <translation>La plus petite distance au parent.</translation>
    </message>
    <message>
        <source>0 is a circle, 1 a parabola, and more a hyperbola.</source>
        <translation>0 donne un cercle, 1 une parabole, et au-delà une hyperbole.</translation>
    </message>
    <message>
        <source>To the xy plane; above 90 degrees the orbit is retrograde.</source>
        <translation>Par rapport au plan xy&#xa0;; au-delà de 90 degrés, l’orbite est rétrograde.</translation>
    </message>
    <message>
        <source>The longitude at which the orbit rises through the xy plane.</source>
        <translation>La longitude à laquelle l’orbite traverse le plan xy en montant.</translation>
    </message>
    <message>
        <source>The angle from the node to the periapsis.</source>
        <translation>L’angle entre le nœud et le périastre.</translation>
    </message>
    <message>
        <source>The time since periapsis, as an angle.</source>
        <translation>Le temps écoulé depuis le périastre, exprimé en angle.</translation>
    </message>
    <message>
        <source>The angle from the periapsis to the body.</source>
        <translation>L’angle entre le périastre et le corps.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>How the bodies are arranged.</source>
        <translation>La disposition des corps.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Ceinture</translation>
    </message>
    <message>
        <source>Plummer cluster</source>
        <translation>Amas de Plummer</translation>
    </message>
    <message>
        <source>Disc galaxy</source>
        <translation>Galaxie à disque</translation>
    </message>
    <message>
        <source>Each body gets this name and a number.</source>
        <translation>Chaque corps reçoit ce nom et un numéro.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many bodies to add.</source>
        <translation>Le nombre de corps à ajouter.</translation>
    </message>
    <message>
        <source>The body at the centre. A ring or belt needs one.</source>
        <translation>Le corps central. Un anneau ou une ceinture en demande un.</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Masse totale</translation>
    </message>
    <message>
        <source>Shared equally. 0 makes test particles.</source>
        <translation>Répartie à parts égales. 0 donne des particules test.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Rayon intérieur</translation>
    </message>
    <message>
        <source>Where a ring, belt or disc starts.</source>
        <translation>Là où commence l’anneau, la ceinture ou le disque.</translation>
    </message>
    <message>
        <source>Outer radius</source>
        <translation>Rayon extérieur</translation>
    </message>
    <message>
        <source>Where it ends; for a cluster, the Plummer radius.</source>
        <translation>Là où l’ensemble se termine&#xa0;; pour un amas, le rayon de Plummer.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>The typical eccentricity and tilt in a belt or disc.</source>
        <translation>L’excentricité et l’inclinaison typiques dans une ceinture ou un disque.</translation>
    </message>
    <message>
        <source>Of each body.</source>
        <translation>Pour chaque corps.</translation>
    </message>
    <message>
        <source>The axis of a ring, belt or disc.</source>
        <translation>L’axe de l’anneau, de la ceinture ou du disque.</translation>
    </message>
    <message>
        <source>Of the centre, relative to the parent.</source>
        <translation>Celle du centre, par rapport au parent.</translation>
    </message>
    <message>
        <source>choose an existing body as the parent.</source>
        <translation>choisissez comme parent un corps existant.</translation>
    </message>
    <message>
        <source>the outer radius must be above 0, and no less than the inner one.</source>
        <translation>le rayon extérieur doit être supérieur à 0, et au moins égal au rayon intérieur.</translation>
    </message>
    <message>
        <source>the cloth&apos;s particles have flown out of range. Try a shorter step.</source>
        <translation>les particules du tissu sont parties hors limites. Essayez un pas plus court.</translation>
    </message>
    <message>
        <source>The run stopped at %1: %2</source>
        <translation>La simulation s’est arrêtée à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>XPBD, small steps</source>
        <translation>XPBD, petits pas</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>Euler implicite</translation>
    </message>
    <message>
        <source>“cloth_state” does not fit the cloth&apos;s columns and rows. Delete it to lay the cloth out anew.</source>
        <translation>«&#xa0;cloth_state&#xa0;» ne correspond pas aux colonnes et aux rangées du tissu. Supprimez cette clé pour redisposer le tissu.</translation>
    </message>
    <message>
        <source>%1 absorbs %2</source>
        <translation>%1 absorbe %2</translation>
    </message>
    <message>
        <source>%1 and %2 bounce</source>
        <translation>%1 et %2 rebondissent</translation>
    </message>
    <message>
        <source>The reference run failed. %1</source>
        <translation>Le calcul de référence a échoué. %1</translation>
    </message>
    <message>
        <source>A step of %1 is too long for %2, which needs %3 or less.</source>
        <translation>Un pas de %1 est trop long pour %2, qui demande au plus %3.</translation>
    </message>
    <message>
        <source>The run stopped at %1: “%2” and “%3” come too close for any step to follow. Give them radii and turn collisions on, or set a softening length.</source>
        <translation>La simulation s’est arrêtée à %1&#xa0;: «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;» se frôlent de trop près, quel que soit le pas. Donnez-leur un rayon et activez les collisions, ou fixez une longueur d’adoucissement.</translation>
    </message>
    <message>
        <source>The orbits have changed, so the method is now %1</source>
        <translation>Les orbites ont changé&#xa0;; la méthode est désormais %1</translation>
    </message>
    <message>
        <source>%1 passes %2 at %3</source>
        <translation>%1 croise %2 à %3</translation>
    </message>
    <message>
        <source>%1 escapes</source>
        <translation>%1 s’échappe</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatique)</translation>
    </message>
    <message>
        <source>%1, adaptive step, now %2</source>
        <translation>%1, pas adaptatif, actuellement %2</translation>
    </message>
    <message>
        <source>%1, step %2, limited by %3</source>
        <translation>%1, pas de %2, limité par %3</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, pas de %2</translation>
    </message>
    <message>
        <source>%1; tree gravity, force error %2</source>
        <translation>%1&#xa0;; gravité par arbre, erreur de force %2</translation>
    </message>
    <message>
        <source>The mesh file is cut short.</source>
        <translation>Le fichier de maillage est tronqué.</translation>
    </message>
    <message>
        <source>A shape is cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or glTF file.</source>
        <translation>Une forme est cube, tetrahedron, octahedron, icosahedron, torus, ou un fichier OBJ, STL, PLY ou glTF.</translation>
    </message>
    <message>
        <source>The mesh file is missing or cannot be opened.</source>
        <translation>Le fichier de maillage est introuvable ou ne peut pas être ouvert.</translation>
    </message>
    <message>
        <source>The mesh file is larger than %1 MB.</source>
        <translation>Le fichier de maillage dépasse %1 Mo.</translation>
    </message>
    <message>
        <source>A vertex of the mesh is not a finite number.</source>
        <translation>Un sommet du maillage a une coordonnée non finie.</translation>
    </message>
    <message>
        <source>The mesh has more than %1 triangles.</source>
        <translation>Le maillage a plus de %1 triangles.</translation>
    </message>
    <message>
        <source>The mesh cannot be read: %1</source>
        <translation>Impossible de lire le maillage&#xa0;: %1</translation>
    </message>
    <message>
        <source>The mesh has no faces.</source>
        <translation>Le maillage n’a aucune face.</translation>
    </message>
    <message>
        <source>The mesh is not closed, so it has no inside to fill with voxels.</source>
        <translation>Le maillage n’est pas fermé&#xa0;; il n’a donc pas d’intérieur à remplir de voxels.</translation>
    </message>
    <message>
        <source>The stage cannot be drawn: %1</source>
        <translation>Impossible de dessiner la scène&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bodies renamed because their names were taken: %1.</source>
        <translation>Corps renommés car leur nom était déjà pris : %1.</translation>
    </message>
    <message>
        <source>Lying flat</source>
        <translation>À plat</translation>
    </message>
    <message>
        <source>this could be the periapsis or the apoapsis. Name a periapsis “q”; for an apoapsis, give “a” instead.</source>
        <translation>il peut s’agir du périastre ou de l’apoastre. Nommez un périastre « q » ; pour un apoastre, donnez plutôt « a ».</translation>
    </message>
    <message>
        <source>Rows that start with # are left out as comments: %1, from line %2. Put such a name in quotes to keep it.</source>
        <translation>Les lignes qui commencent par # sont ignorées comme commentaires : %1, à partir de la ligne %2. Mettez un tel nom entre guillemets pour le garder.</translation>
    </message>
    <message>
        <source>the orbit lies inside “%1”. Does a column need its unit, as in “a (au)”?</source>
        <translation>l’orbite est à l’intérieur de « %1 ». Manque-t-il l’unité d’une colonne, comme dans « a (au) » ?</translation>
    </message>
    <message>
        <source>“%1” is far from its parent. Positions and velocities are read as inertial, not as from the parent.</source>
        <translation>« %1 » est loin de son parent. Les positions et les vitesses sont lues comme inertielles, et non par rapport au parent.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>a cloth loses energy, so it cannot run backward from the state that it was given.</source>
        <translation>un tissu perd de l’énergie ; il ne peut donc pas remonter le temps depuis l’état qui lui a été donné.</translation>
    </message>
    <message>
        <source>%1 comes too near a black hole&apos;s radius for first-order relativity to hold.</source>
        <translation>%1 s’approche trop du rayon d’un trou noir pour que la relativité au premier ordre reste valable.</translation>
    </message>
    <message>
        <source>%1 (shorter for moons)</source>
        <translation>%1 (plus court pour les lunes)</translation>
    </message>
    <message>
        <source>These bodies orbit the Sun, but the star here is “%1”. Rename it “Sun”, or start a new scenario.</source>
        <translation>Ces corps tournent autour du Soleil, mais l’étoile est ici « %1 ». Renommez-la « Sun », ou créez un nouveau scénario.</translation>
    </message>
    <message>
        <source>the Horizons header does not name the target and the centre. Keep the header with the table.</source>
        <translation>l’en-tête d’Horizons ne nomme pas la cible et le centre. Gardez l’en-tête avec la table.</translation>
    </message>
    <message>
        <source>“%1” needs a parent to move about.</source>
        <translation>« %1 » a besoin d’un parent autour duquel se déplacer.</translation>
    </message>
    <message>
        <source>--checkpoint cannot resume the rows of --every. Use one of the two.</source>
        <translation>--checkpoint ne peut pas reprendre les lignes de --every. Choisissez l’un des deux.</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of this scenario with these settings. Delete it, or name another file.</source>
        <translation>%1 n’est pas un point de reprise de ce scénario avec ces réglages. Supprimez-le, ou indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 has reached %2, which is not on the way to --until. Delete it, or name another file.</source>
        <translation>%1 est arrivé à %2, qui n’est pas sur le chemin de --until. Supprimez-le, ou nommez un autre fichier.</translation>
    </message>
    <message>
        <source>Resuming from %1.</source>
        <translation>Reprise à partir de %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>A scenario file, or the name of an example.</source>
        <translation>Un fichier de scénario, ou le nom d’un exemple.</translation>
    </message>
    <message>
        <source>The end: a time since the start, such as 50yr or -3d, or a date (TDB).</source>
        <translation>La fin&#xa0;: une durée depuis le début, comme 50yr ou -3d, ou une date (TDB).</translation>
    </message>
    <message>
        <source>The method, in place of the file&apos;s.</source>
        <translation>La méthode, à la place de celle du fichier.</translation>
    </message>
    <message>
        <source>The step, in place of the file&apos;s.</source>
        <translation>Le pas de temps, à la place de celui du fichier.</translation>
    </message>
    <message>
        <source>Change any value by its path, such as bodies.Mars.orbit.e=0.3. May be repeated.</source>
        <translation>Modifier une valeur par son chemin, comme bodies.Mars.orbit.e=0.3. Peut être répété.</translation>
    </message>
    <message>
        <source>How many threads to use. The result does not depend on it.</source>
        <translation>Le nombre de fils d’exécution. Le résultat n’en dépend pas.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Afficher le résultat en JSON.</translation>
    </message>
    <message>
        <source>%1 needs a value. See --help.</source>
        <translation>%1 demande une valeur. Voir --help.</translation>
    </message>
    <message>
        <source>“%1” was not expected. See --help.</source>
        <translation>«&#xa0;%1&#xa0;» est inattendu. Voir --help.</translation>
    </message>
    <message>
        <source>Usage: orrery-cli %1 [options] %2</source>
        <translation>Utilisation&#xa0;: orrery-cli %1 [options] %2</translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>Il manque %1. Voir --help.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs.</source>
        <translation>%1 est nommé pour deux sorties.</translation>
    </message>
    <message>
        <source>--%1 would replace the input, %2. Name another file.</source>
        <translation>--%1 remplacerait l’entrée, %2. Indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not “%1”.</source>
        <translation>--set attend CLÉ=VALEUR, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>compare takes --integrators, and not --integrator.</source>
        <translation>compare prend --integrators, et non --integrator.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Erreur d’énergie</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Erreur de position</translation>
    </message>
    <message>
        <source>Worst body</source>
        <translation>Pire corps</translation>
    </message>
    <message>
        <source>The methods, each with its own step or tolerance if wanted, as in wh:4d,rk4,dopri5:1e-10.</source>
        <translation>Les méthodes, chacune avec son pas ou sa tolérance au besoin, comme dans wh:4d,rk4,dopri5:1e-10.</translation>
    </message>
    <message>
        <source>Write the table as CSV.</source>
        <translation>Écrire le tableau en CSV.</translation>
    </message>
    <message>
        <source>Write the errors over time as CSV.</source>
        <translation>Écrire les erreurs au cours du temps en CSV.</translation>
    </message>
    <message>
        <source>Sweep each step or tolerance, and write error against cost as CSV.</source>
        <translation>Faire varier chaque pas ou tolérance, et écrire l’erreur en fonction du coût en CSV.</translation>
    </message>
    <message>
        <source>“%1” could mean any of these. Ask again by number.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner chacun de ces corps. Recommencez avec son numéro.</translation>
    </message>
    <message>
        <source>The scenario to write.</source>
        <translation>Le scénario à écrire.</translation>
    </message>
    <message>
        <source>The service&apos;s address, in place of the one in the settings.</source>
        <translation>L’adresse du service, à la place de celle des préférences.</translation>
    </message>
    <message>
        <source>Every body, and not only the planets, dwarf planets and large moons.</source>
        <translation>Tous les corps, et pas seulement les planètes, les planètes naines et les grandes lunes.</translation>
    </message>
    <message>
        <source>Ask JPL Horizons for this body, in place of the API. May be repeated.</source>
        <translation>Demander ce corps à JPL Horizons plutôt qu’à l’API. Peut être répété.</translation>
    </message>
    <message>
        <source>Add the bodies to this scenario, at its epoch.</source>
        <translation>Ajouter les corps à ce scénario, à son époque.</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it in doubt.</source>
        <translation>Le séparateur décimal, quand le fichier laisse un doute.</translation>
    </message>
    <message>
        <source>List bad rows and leave them out, in place of stopping.</source>
        <translation>Signaler et écarter les lignes incorrectes au lieu de s’arrêter.</translation>
    </message>
    <message>
        <source>--decimal must be comma or point.</source>
        <translation>--decimal doit valoir comma (virgule) ou point.</translation>
    </message>
    <message>
        <source>List the methods for cloth, and not those for gravity.</source>
        <translation>Lister les méthodes pour le tissu, et non celles pour la gravitation.</translation>
    </message>
    <message>
        <source>Run a scenario, and write its state.</source>
        <translation>Simuler un scénario et écrire son état.</translation>
    </message>
    <message>
        <source>Run several methods, and measure their errors.</source>
        <translation>Exécuter plusieurs méthodes et mesurer leurs erreurs.</translation>
    </message>
    <message>
        <source>Measure how long each body&apos;s position can be trusted.</source>
        <translation>Mesurer combien de temps la position de chaque corps reste fiable.</translation>
    </message>
    <message>
        <source>Turn a table into a scenario.</source>
        <translation>Convertir un tableau en scénario.</translation>
    </message>
    <message>
        <source>Build a scenario from the solar-system API or JPL Horizons.</source>
        <translation>Construire un scénario à partir de l’API du Système solaire ou de JPL Horizons.</translation>
    </message>
    <message>
        <source>List the methods.</source>
        <translation>Lister les méthodes.</translation>
    </message>
    <message>
        <source>List the built-in scenarios.</source>
        <translation>Lister les scénarios intégrés.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of scenario files.</source>
        <translation>Afficher le schéma JSON des fichiers de scénario.</translation>
    </message>
    <message>
        <source>Usage: orrery-cli COMMAND [options]</source>
        <translation>Utilisation&#xa0;: orrery-cli COMMANDE [options]</translation>
    </message>
    <message>
        <source>Each command has its own --help. --version prints the version.</source>
        <translation>Chaque commande a son propre --help. --version affiche la version.</translation>
    </message>
    <message>
        <source>“%1” is not a command. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande. %2</translation>
    </message>
    <message>
        <source>Write the end state as CSV.</source>
        <translation>Écrire l’état final en CSV.</translation>
    </message>
    <message>
        <source>Write the end state as a table that import reads back exactly.</source>
        <translation>Écrire l’état final dans un tableau que la commande import relit à l’identique.</translation>
    </message>
    <message>
        <source>Write the state at regular times as CSV.</source>
        <translation>Écrire l’état à intervalles réguliers en CSV.</translation>
    </message>
    <message>
        <source>Write the orbital elements as CSV, at the end or with --every.</source>
        <translation>Écrire les éléments orbitaux en CSV, à la fin ou selon --every.</translation>
    </message>
    <message>
        <source>Write every approach, collision, escape, transit and burn as CSV.</source>
        <translation>Écrire en CSV chaque rencontre, collision, évasion, transit et manœuvre.</translation>
    </message>
    <message>
        <source>Write a scenario that carries on from the end, to the bit.</source>
        <translation>Écrire un scénario qui repart de l’état final, au bit près.</translation>
    </message>
    <message>
        <source>Write a cloth&apos;s links as CSV.</source>
        <translation>Écrire les liens d’un tissu en CSV.</translation>
    </message>
    <message>
        <source>Write a cloth&apos;s surface as OBJ.</source>
        <translation>Écrire la surface d’un tissu en OBJ.</translation>
    </message>
    <message>
        <source>Save here now and then, and resume from here if the file exists.</source>
        <translation>Enregistrer ici de temps en temps, et reprendre à partir de ce fichier s’il existe.</translation>
    </message>
    <message>
        <source>The wall time between checkpoints; 30 s by default.</source>
        <translation>Le temps réel entre deux points de reprise&#xa0;; 30 s par défaut.</translation>
    </message>
    <message>
        <source>Interrupted. The files hold the last whole step.</source>
        <translation>Interrompu. Les fichiers contiennent le dernier pas complet.</translation>
    </message>
    <message>
        <source>%1 more events follow. --events writes them all.</source>
        <translation>%1 autres événements suivent. --events les écrit tous.</translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>The position error that ends the horizon.</source>
        <translation>L’erreur de position qui marque la fin de l’horizon.</translation>
    </message>
    <message>
        <source>this is not valid JSON: it nests more than %1 deep.</source>
        <translation>ce n’est pas du JSON valide&#xa0;: il a plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON.</source>
        <translation>ligne %1, colonne %2&#xa0;: ce n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>a key must follow the body&apos;s name, as in bodies.%1.mass.</source>
        <translation>une clé doit suivre le nom du corps, comme dans bodies.%1.mass.</translation>
    </message>
    <message>
        <source>no body is named “%1”. %2</source>
        <translation>aucun corps ne s’appelle «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>the list has no such entry. They are counted from 0.</source>
        <translation>la liste n’a pas cette entrée. Elles sont comptées à partir de 0.</translation>
    </message>
    <message>
        <source>its orbit is about bodies whose own orbits are about it.</source>
        <translation>son orbite est définie autour de corps dont les orbites sont définies autour de lui.</translation>
    </message>
    <message>
        <source>What happened.</source>
        <translation>Ce qui s’est produit.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>The body that burns.</source>
        <translation>Le corps qui manœuvre.</translation>
    </message>
    <message>
        <source>A time since the start, or a date.</source>
        <translation>Une durée depuis le début, ou une date.</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>Prograde</translation>
    </message>
    <message>
        <source>Along the velocity about the parent.</source>
        <translation>Le long de la vitesse par rapport au parent.</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Outward, at right angles to the velocity.</source>
        <translation>Vers l’extérieur, à angle droit de la vitesse.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Along the pole of the orbit.</source>
        <translation>Le long du pôle de l’orbite.</translation>
    </message>
    <message>
        <source>Transits seen from</source>
        <translation>Transits vus depuis</translation>
    </message>
    <message>
        <source>J4</source>
        <translation>J4</translation>
    </message>
    <message>
        <source>The fourth zonal harmonic of the gravity field.</source>
        <translation>La quatrième harmonique zonale du champ de gravité.</translation>
    </message>
    <message>
        <source>C22</source>
        <translation>C22</translation>
    </message>
    <message>
        <source>The bulge of the gravity field along the prime meridian, not normalised.</source>
        <translation>Le renflement du champ de gravité selon le méridien origine, non normalisé.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>A published model gives the gravity field&apos;s axes at each date, in place of pole and spin.</source>
        <translation>Un modèle publié donne les axes du champ de gravité à chaque date, à la place du pôle et de la rotation.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>The Moon&apos;s (IAU 2009)</source>
        <translation>Celle de la Lune (UAI 2009)</translation>
    </message>
    <message>
        <source>Precession period</source>
        <translation>Période de précession</translation>
    </message>
    <message>
        <source>The time in which the pole goes round the z axis; negative goes backward.</source>
        <translation>Le temps que met le pôle à faire le tour de l’axe z&#xa0;; s’il est négatif, le pôle tourne à rebours.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Moment d’inertie</translation>
    </message>
    <message>
        <source>Elements about</source>
        <translation>Éléments autour de</translation>
    </message>
    <message>
        <source>The bodies whose barycentre is the focus, or “interior” for Jacobi elements.</source>
        <translation>Les corps dont le barycentre est le foyer, ou «&#xa0;interior&#xa0;» pour des éléments de Jacobi.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>A term that is off is kept, and does nothing.</source>
        <translation>Un terme désactivé est conservé, et n’a aucun effet.</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>Agit sur</translation>
    </message>
    <message>
        <source>The bodies that feel it. With none named, all but its source do.</source>
        <translation>Les corps qui le subissent. Si aucun n’est nommé, tous le subissent, sauf sa source.</translation>
    </message>
    <message>
        <source>kind: “%1” is not a kind of force. %2</source>
        <translation>kind&#xa0;: «&#xa0;%1&#xa0;» n’est pas un type de force. %2</translation>
    </message>
    <message>
        <source>give an orbit its period “P” or its size, not both.</source>
        <translation>donnez à une orbite sa période «&#xa0;P&#xa0;» ou sa taille, mais pas les deux.</translation>
    </message>
    <message>
        <source>a period “P” must be above 0, and needs an eccentricity below 1.</source>
        <translation>une période «&#xa0;P&#xa0;» doit être supérieure à 0, et demande une excentricité inférieure à 1.</translation>
    </message>
    <message>
        <source>give an orbit its time of periapsis “tp” or an anomaly, not both.</source>
        <translation>donnez à une orbite son instant de périastre «&#xa0;tp&#xa0;» ou une anomalie, mais pas les deux.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>The time of one orbit.</source>
        <translation>La durée d’une révolution.</translation>
    </message>
    <message>
        <source>Time of periapsis</source>
        <translation>Instant du périastre</translation>
    </message>
    <message>
        <source>“about” must name other bodies, once each, and “%1” is not one.</source>
        <translation>«&#xa0;about&#xa0;» doit nommer d’autres corps, une fois chacun, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The interval is so short that there would be over a billion samples.</source>
        <translation>L’intervalle est si court qu’il y aurait plus d’un milliard d’échantillons.</translation>
    </message>
    <message>
        <source>%1 transits %2</source>
        <translation>%1 transite devant %2</translation>
    </message>
    <message>
        <source>%1 burns for %2</source>
        <translation>%1 manœuvre de %2</translation>
    </message>
    <message>
        <source>What computes: cpu, gpu, or an id from the command devices.</source>
        <translation>Ce qui calcule&#xa0;: cpu, gpu, ou un identifiant donné par la commande devices.</translation>
    </message>
    <message>
        <source>Of gravity on a GPU: double, or mixed for a consumer card.</source>
        <translation>De la gravité sur un GPU&#xa0;: double, ou mixed pour une carte grand public.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 up.</source>
        <translation>--%1 doit être un entier supérieur ou égal à %2.</translation>
    </message>
    <message>
        <source>in one run only</source>
        <translation>dans un seul calcul</translation>
    </message>
    <message>
        <source>in software, and so slower than cpu</source>
        <translation>logiciel, donc plus lent que cpu</translation>
    </message>
    <message>
        <source>What becomes of a real body that the scenario has already.</source>
        <translation>Le sort d’un corps réel que le scénario contient déjà.</translation>
    </message>
    <message>
        <source>The star to take from a table of exoplanets.</source>
        <translation>L’étoile à prendre dans un tableau d’exoplanètes.</translation>
    </message>
    <message>
        <source>What the columns hold: all in order, as in mass,x,y,z, or some by header, as in Ecc=e.</source>
        <translation>Le contenu des colonnes&#xa0;: toutes dans l’ordre, comme mass,x,y,z, ou certaines par leur en-tête, comme Ecc=e.</translation>
    </message>
    <message>
        <source>The units of numbers that name none: nbody, si, or a list like au,d,Msun.</source>
        <translation>Les unités des nombres qui n’en indiquent pas&#xa0;: nbody, si, ou une liste comme au,d,Msun.</translation>
    </message>
    <message>
        <source>--existing must be keep or replace.</source>
        <translation>--existing doit valoir keep ou replace.</translation>
    </message>
    <message>
        <source>Later rows: %1. --track F.csv compares the run with them.</source>
        <translation>Lignes suivantes&#xa0;: %1. --track F.csv y compare la simulation.</translation>
    </message>
    <message>
        <source>Run a scenario many times, with other values.</source>
        <translation>Calculer un scénario de nombreuses fois, avec d’autres valeurs.</translation>
    </message>
    <message>
        <source>List the processor and the GPUs.</source>
        <translation>Liste le processeur et les GPU.</translation>
    </message>
    <message>
        <source>Add MEGNO and the Lyapunov time to the summary.</source>
        <translation>Ajouter le MEGNO et le temps de Liapounov au résumé.</translation>
    </message>
    <message>
        <source>Write MEGNO and the Lyapunov time of each body as CSV.</source>
        <translation>Écrire en CSV le MEGNO et le temps de Liapounov de chaque corps.</translation>
    </message>
    <message>
        <source>Add the papers behind the run&apos;s methods, forces and data to the summary.</source>
        <translation>Ajouter au résumé les articles dont viennent les méthodes, les forces et les données du calcul.</translation>
    </message>
    <message>
        <source>%1 Try --device gpu.</source>
        <translation>%1 Essayez --device gpu.</translation>
    </message>
    <message>
        <source>An axis of the grid: KEY=FROM:TO:COUNT or KEY=A,B,C. May be repeated.</source>
        <translation>Un axe de la grille&#xa0;: CLÉ=DÉBUT:FIN:NOMBRE ou CLÉ=A,B,C. Peut être répété.</translation>
    </message>
    <message>
        <source>How many random clones to run at each point of the grid.</source>
        <translation>Le nombre de clones aléatoires à calculer en chaque point de la grille.</translation>
    </message>
    <message>
        <source>What differs between clones: KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO. May be repeated.</source>
        <translation>Ce qui diffère d’un clone à l’autre&#xa0;: CLÉ=SIGMA, CLÉ=MOYENNE~SIGMA ou CLÉ=DÉBUT:FIN. Peut être répété.</translation>
    </message>
    <message>
        <source>Scatter the keys in this file&apos;s header by the matrix below it.</source>
        <translation>Disperser les clés de l’en-tête de ce fichier selon la matrice qui le suit.</translation>
    </message>
    <message>
        <source>The seed of the clones; 1 by default.</source>
        <translation>La graine des clones&#xa0;; 1 par défaut.</translation>
    </message>
    <message>
        <source>Such as megno, lyapunov_time, energy_error, survival, collisions or bodies.Mars.orbit.e.</source>
        <translation>Par exemple megno, lyapunov_time, energy_error, survival, collisions ou bodies.Mars.orbit.e.</translation>
    </message>
    <message>
        <source>Write the table here. If the scan is stopped, the same command resumes it.</source>
        <translation>Écrire le tableau ici. Si le balayage est arrêté, la même commande le reprend.</translation>
    </message>
    <message>
        <source>Give each run the very bits of the run command, at a cost in speed.</source>
        <translation>Donner à chaque calcul le résultat de la commande run au bit près, aux dépens de la vitesse.</translation>
    </message>
    <message>
        <source>Do share K, from 0, of N shares.</source>
        <translation>Calculer la part K, comptée depuis 0, sur N parts.</translation>
    </message>
    <message>
        <source>Join the shards that are named in place of a scenario.</source>
        <translation>Réunir les parts nommées à la place d’un scénario.</translation>
    </message>
    <message>
        <source>Submit a Slurm job array of N shards, with a merge after it.</source>
        <translation>Soumettre à Slurm un tableau de N tâches, suivi de la réunion des parts.</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--time=2:00:00. May be repeated.</source>
        <translation>Une option pour sbatch, comme --sbatch=--time=2:00:00. Peut être répété.</translation>
    </message>
    <message>
        <source>Write Slurm&apos;s scripts, and do not submit them.</source>
        <translation>Écrire les scripts de Slurm sans les soumettre.</translation>
    </message>
    <message>
        <source>Runs: %1. Failed: %2. Computing time: %3 s.</source>
        <translation>Calculs&#xa0;: %1. Échecs&#xa0;: %2. Temps de calcul&#xa0;: %3 s.</translation>
    </message>
    <message>
        <source>Runs with a collision: %1.</source>
        <translation>Calculs avec une collision&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Resuming. Runs already done: %1.</source>
        <translation>Reprise. Calculs déjà faits&#xa0;: %1.</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>calcul %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Interrupted. Runs done: %1. The same command carries on from there.</source>
        <translation>Interrompu. Calculs faits&#xa0;: %1. La même commande reprend à partir de là.</translation>
    </message>
    <message>
        <source>Runs that may not be right: %1. The first is %2</source>
        <translation>Calculs qui peuvent être faux&#xa0;: %1. Le premier est le %2</translation>
    </message>
    <message>
        <source>To submit: %1</source>
        <translation>Pour soumettre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Slurm did not take the jobs. To try again: %1</source>
        <translation>Slurm n’a pas accepté les tâches. Pour réessayer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Submitted. %1 appears when every shard is done; the logs are in %2.</source>
        <translation>Soumis. %1 apparaîtra quand toutes les parts seront faites&#xa0;; les journaux sont dans %2.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>encore %1 environ</translation>
    </message>
    <message>
        <source>The simulation is in use, by another thread or by its own force.</source>
        <translation>La simulation est déjà utilisée, par un autre fil d’exécution ou par sa propre force.</translation>
    </message>
    <message>
        <source>“%1” names no value of this scenario.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne aucune valeur de ce scénario.</translation>
    </message>
    <message>
        <source>%1 is too light to hold a satellite.</source>
        <translation>%1 est trop léger pour retenir un satellite.</translation>
    </message>
    <message>
        <source>The path ends in a collision.</source>
        <translation>La trajectoire se termine par une collision.</translation>
    </message>
    <message>
        <source>The path is too long to predict as far as every burn.</source>
        <translation>La trajectoire est trop longue pour être prédite jusqu’à la dernière manœuvre.</translation>
    </message>
    <message>
        <source>Period squared</source>
        <translation>Période au carré</translation>
    </message>
    <message>
        <source>Semi-major axis cubed</source>
        <translation>Demi-grand axe au cube</translation>
    </message>
    <message>
        <source>Area swept in unit time</source>
        <translation>Vitesse aréolaire</translation>
    </message>
    <message>
        <source>Resonant angle</source>
        <translation>Angle résonant</translation>
    </message>
    <message>
        <source>Inner periapsis</source>
        <translation>Périastre intérieur</translation>
    </message>
    <message>
        <source>Outer periapsis</source>
        <translation>Périastre extérieur</translation>
    </message>
    <message>
        <source>“%1” is before 1960, when UTC began. Give the date in TDB, without a zone.</source>
        <translation>«&#xa0;%1&#xa0;» est antérieur à 1960, début de l’UTC. Donnez la date en TDB, sans fuseau.</translation>
    </message>
    <message>
        <source>a strand has no area, so it cannot be given as a material. Use cloth.mass and cloth.stiffness.</source>
        <translation>un fil n’a pas d’aire&#xa0;; il ne peut donc pas être décrit comme un matériau. Utilisez cloth.mass et cloth.stiffness.</translation>
    </message>
    <message>
        <source>A process that was forked after the GPU was opened cannot use it.</source>
        <translation>Un processus créé par fork après l’ouverture du GPU ne peut pas l’utiliser.</translation>
    </message>
    <message>
        <source>The GPU “%1” was lost.</source>
        <translation>Le GPU «&#xa0;%1&#xa0;» a été perdu.</translation>
    </message>
    <message>
        <source>The GPU “%1” has too little memory.</source>
        <translation>Le GPU «&#xa0;%1&#xa0;» manque de mémoire.</translation>
    </message>
    <message>
        <source>The GPU “%1” has too little memory: this needs %2 MB in one piece, and it gives %3 MB.</source>
        <translation>Le GPU «&#xa0;%1&#xa0;» manque de mémoire&#xa0;: il faut %2 Mo d’un seul tenant, et il en offre %3 Mo.</translation>
    </message>
    <message>
        <source>The GPU “%1” cannot run the kernel %2: %3</source>
        <translation>Le GPU «&#xa0;%1&#xa0;» ne peut pas exécuter le noyau %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Processor, with %1</source>
        <translation>Processeur, avec %1</translation>
    </message>
    <message>
        <source>No GPU was found. It needs a driver for EGL with OpenGL 4.3.</source>
        <translation>Aucun GPU n’a été trouvé. Il faut un pilote EGL avec OpenGL 4.3.</translation>
    </message>
    <message>
        <source>There is no gpu%1: the last is %2.</source>
        <translation>Il n’y a pas de gpu%1&#xa0;: le dernier est %2.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tissu</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Logiciel</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>“%1” is not a device. Name cpu, gpu, or one such as gpu1.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un périphérique de calcul. Indiquez cpu, gpu, ou par exemple gpu1.</translation>
    </message>
    <message>
        <source>The planets with 21 moons. Each planet&apos;s moons take their own step, so Phobos keeps its orbit at any playback speed. All start from JPL Horizons.</source>
        <translation>Les planètes et 21 lunes. Les lunes de chaque planète ont leur propre pas, si bien que Phobos garde son orbite à toute vitesse de lecture. Tous les corps partent de JPL Horizons.</translation>
    </message>
    <message>
        <source>Precise solar system</source>
        <translation>Système solaire précis</translation>
    </message>
    <message>
        <source>JPL&apos;s DE430 with its 343 asteroids, relativity, the Earth&apos;s tide and the Moon&apos;s figure. The planets and the Moon stay within 100 m of JPL for 30 years.</source>
        <translation>DE430 du JPL, avec ses 343 astéroïdes, la relativité, la marée terrestre et la forme de la Lune. Les planètes et la Lune restent à moins de 100 m du JPL pendant 30 ans.</translation>
    </message>
    <message>
        <source>Apophis</source>
        <translation>Apophis</translation>
    </message>
    <message>
        <source>The asteroid passes 38,000 km from the Earth&apos;s centre on 13 April 2029, and leaves on a wider orbit. Find the pass in the event list.</source>
        <translation>L’astéroïde passe à 38 000 km du centre de la Terre le 13 avril 2029, et repart sur une orbite plus large. Retrouvez ce passage dans la liste des événements.</translation>
    </message>
    <message>
        <source>Capture into resonance</source>
        <translation>Capture en résonance</translation>
    </message>
    <message>
        <source>A disc draws the outer planet inward until it goes round once for every two turns of the inner one. The resonant angle then stops circling, and the two migrate together.</source>
        <translation>Un disque attire la planète externe vers l’intérieur, jusqu’à ce qu’elle fasse un tour quand la planète interne en fait deux. L’angle résonant cesse alors de circuler, et les deux migrent ensemble.</translation>
    </message>
    <message>
        <source>Kozai cycle</source>
        <translation>Cycle de Kozai</translation>
    </message>
    <message>
        <source>A distant star trades a planet&apos;s tilt for eccentricity, and back, every few thousand years.</source>
        <translation>Une étoile lointaine échange l’inclinaison d’une planète contre de l’excentricité, et inversement, en quelques milliers d’années.</translation>
    </message>
    <message>
        <source>Dust spiralling in</source>
        <translation>Poussière en spirale</translation>
    </message>
    <message>
        <source>Sunlight brakes three grains of dust. The finest feels it most, and reaches the Sun first.</source>
        <translation>La lumière du Soleil freine trois grains de poussière. Le plus fin y est le plus sensible, et atteint le Soleil le premier.</translation>
    </message>
    <message>
        <source>Re-entry</source>
        <translation>Rentrée atmosphérique</translation>
    </message>
    <message>
        <source>Thin air wears down a satellite&apos;s orbit, slowly and then all at once. It speeds up as it falls.</source>
        <translation>L’air raréfié use l’orbite d’un satellite, lentement puis d’un seul coup. Il accélère en tombant.</translation>
    </message>
    <message>
        <source>Tidal tails</source>
        <translation>Queues de marée</translation>
    </message>
    <message>
        <source>A star cluster circles in a galaxy&apos;s field, which draws its stars out into two thin streams.</source>
        <translation>Un amas d’étoiles tourne dans le champ d’une galaxie, qui étire ses étoiles en deux minces courants.</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws</source>
        <translation>Lois de Kepler</translation>
    </message>
    <message>
        <source>Ellipses, equal areas and the law of periods, measured on a comet and five planets.</source>
        <translation>Ellipses, aires égales et loi des périodes, mesurées sur une comète et cinq planètes.</translation>
    </message>
    <message>
        <source>First law: an ellipse</source>
        <translation>Première loi&#xa0;: une ellipse</translation>
    </message>
    <message>
        <source>The comet moves on an ellipse, with the Sun at one focus and nothing at the other.

Watch the two yellow lines to the foci. Each changes, but their sum, at the top right, stays the same.</source>
        <translation>La comète décrit une ellipse, dont le Soleil occupe un foyer&#xa0;; l’autre est vide.

Observez les deux segments jaunes qui vont aux foyers. Chacun varie, mais leur somme, en haut à droite, reste la même.</translation>
    </message>
    <message>
        <source>From a circle to a needle</source>
        <translation>Du cercle à l’aiguille</translation>
    </message>
    <message>
        <source>Below, type 0 as the comet&apos;s eccentricity and press Enter. Then try 0.9.

The foci move, while the long axis and the period stay. Ctrl+Z takes each change back.</source>
        <translation>Ci-dessous, tapez 0 comme excentricité de la comète et appuyez sur Entrée. Essayez ensuite 0,9.

Les foyers se déplacent, mais le grand axe et la période ne changent pas. Ctrl+Z annule chaque modification.</translation>
    </message>
    <message>
        <source>Second law: equal areas</source>
        <translation>Deuxième loi&#xa0;: des aires égales</translation>
    </message>
    <message>
        <source>The line from the Sun sweeps each sector in the same time. Near the Sun the sectors are short and wide, and far away they are long and thin.

Compare the areas that are written in them.</source>
        <translation>Le rayon issu du Soleil balaie chaque secteur dans le même temps. Près du Soleil, les secteurs sont courts et larges&#xa0;; loin de lui, longs et minces.

Comparez les aires qui y sont inscrites.</translation>
    </message>
    <message>
        <source>Fast near the Sun</source>
        <translation>Rapide près du Soleil</translation>
    </message>
    <message>
        <source>Green arrows are velocities, and orange ones are the pull of the Sun. The key gives their scale.

The pull always points at the Sun, so it cannot change the rate at which area is swept. In the plot, choose “Area swept in unit time” to see it stay level.</source>
        <translation>Les flèches vertes sont les vitesses, et les flèches orange l’attraction du Soleil. La légende donne leur échelle.

L’attraction pointe toujours vers le Soleil et ne peut donc pas changer la vitesse aréolaire. Dans le graphique, choisissez «&#xa0;Vitesse aréolaire&#xa0;» pour la voir rester constante.</translation>
    </message>
    <message>
        <source>Time a year on Mars</source>
        <translation>Chronométrer une année de Mars</translation>
    </message>
    <message>
        <source>Press W to start the stopwatch, and Space to play. Pause when Mars is back at its periapsis. If you overshoot, drag the timeline back.

Then press D, and drag the ruler from periapsis to apoapsis. Half of that is the semi-major axis. Square the period in years, and cube the axis in au.</source>
        <translation>Appuyez sur W pour lancer le chronomètre, et sur Espace pour la lecture. Mettez en pause quand Mars est revenue à son périastre. Si vous le dépassez, faites glisser la frise en arrière.

Appuyez ensuite sur D, et tirez la règle du périastre à l’apoastre. La moitié de cette longueur est le demi-grand axe. Élevez au carré la période en années, et au cube l’axe en au.</translation>
    </message>
    <message>
        <source>Third law: the periods</source>
        <translation>Troisième loi&#xa0;: les périodes</translation>
    </message>
    <message>
        <source>Each point is a body: its period squared, against its semi-major axis cubed. They lie on one line, whose slope is 1 in years and au.

Tick “Log x” and “Log y” to spread the inner planets out.</source>
        <translation>Chaque point est un corps&#xa0;: le carré de sa période, en fonction du cube de son demi-grand axe. Ils sont sur une même droite, de pente 1 en années et en au.

Cochez «&#xa0;Log x&#xa0;» et «&#xa0;Log y&#xa0;» pour écarter les planètes intérieures.</translation>
    </message>
    <message>
        <source>Lagrange points</source>
        <translation>Points de Lagrange</translation>
    </message>
    <message>
        <source>Five places that keep step with the Earth and the Moon, and why only two of them hold on to things.</source>
        <translation>Cinq points qui tournent au même rythme que la Terre et la Lune, et pourquoi deux seulement retiennent les objets.</translation>
    </message>
    <message>
        <source>Keeping step</source>
        <translation>Au même rythme</translation>
    </message>
    <message>
        <source>The Moon goes round the Earth in 27 days. Two small craft, A and B, set out at the same rate: A is far ahead of the Moon, and B lies between the Moon and the Earth.</source>
        <translation>La Lune fait le tour de la Terre en 27 jours. Deux petits engins, A et B, partent au même rythme&#xa0;: A est loin devant la Lune, et B entre la Lune et la Terre.</translation>
    </message>
    <message>
        <source>Turn with the Moon</source>
        <translation>Tourner avec la Lune</translation>
    </message>
    <message>
        <source>Now the view turns with the Moon, so the Earth and the Moon stand still.

At five points, L1 to L5, their two pulls add up to just what a body needs to turn with them. A is near L4, and B is 20 km from L1.</source>
        <translation>La vue tourne maintenant avec la Lune, si bien que la Terre et la Lune sont immobiles.

En cinq points, L1 à L5, leurs deux attractions donnent juste ce qu’il faut à un corps pour tourner avec elles. A est près de L4, et B à 20 km de L1.</translation>
    </message>
    <message>
        <source>Hills and passes</source>
        <translation>Collines et cols</translation>
    </message>
    <message>
        <source>The contours map gravity and centrifugal force together, like a landscape. The Earth and the Moon are pits. L1, L2 and L3 are passes, and L4 and L5 are hilltops.

The dashed circle is the Moon&apos;s Hill sphere, which reaches to about L1 and L2.</source>
        <translation>Les courbes de niveau représentent ensemble la gravitation et la force centrifuge, comme un paysage. La Terre et la Lune sont des puits. L1, L2 et L3 sont des cols, L4 et L5 des sommets.

Le cercle en tirets est la sphère de Hill de la Lune, qui s’étend à peu près jusqu’à L1 et L2.</translation>
    </message>
    <message>
        <source>Which ones hold?</source>
        <translation>Lesquels sont stables&#xa0;?</translation>
    </message>
    <message>
        <source>B rolls off its pass within a few weeks. A starts to roll off its hilltop too, but the Coriolis force bends its path round, and it stays for good.

That is how Jupiter keeps its Trojan asteroids.</source>
        <translation>B dévale son col en quelques semaines. A commence aussi à descendre de son sommet, mais la force de Coriolis courbe sa trajectoire, et il y reste pour de bon.

C’est ainsi que Jupiter garde ses astéroïdes troyens.</translation>
    </message>
    <message>
        <source>A fence of energy</source>
        <translation>Une barrière d’énergie</translation>
    </message>
    <message>
        <source>The probe cannot cross the red curve, where its speed in this frame would fall to zero. It has just enough energy to get through the gate at L1.

Pause, and lower its speed below by a few percent. The gate closes.</source>
        <translation>La sonde ne peut pas franchir la courbe rouge, où sa vitesse dans ce référentiel s’annulerait. Elle a juste assez d’énergie pour passer la porte en L1.

Mettez en pause, et réduisez sa vitesse ci-dessous de quelques pour cent. La porte se ferme.</translation>
    </message>
    <message>
        <source>Hohmann transfer</source>
        <translation>Transfert de Hohmann</translation>
    </message>
    <message>
        <source>Fly a probe to a station in geostationary orbit, with two burns and as little fuel as you can.</source>
        <translation>Menez une sonde jusqu’à une station en orbite géostationnaire, en deux manœuvres et avec le moins de carburant possible.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>L’objectif</translation>
    </message>
    <message>
        <source>The probe circles 10,000 km from the Earth&apos;s centre, and the station 42,164 km from it.

Pointing at the station and firing would not do. The cheapest way is half an ellipse that touches both circles.</source>
        <translation>La sonde tourne à 10 000 km du centre de la Terre, et la station à 42 164 km.

Viser la station et allumer le moteur ne suffirait pas. Le chemin le plus économe est une demi-ellipse tangente aux deux cercles.</translation>
    </message>
    <message>
        <source>First burn: reach out</source>
        <translation>Première manœuvre&#xa0;: s’élever</translation>
    </message>
    <message>
        <source>A burn is planned for 1 h. Drag its yellow Prograde handle, and watch the far side of the orbit rise.

Make it touch the station&apos;s orbit. You can also type the speed below: about 1.714 km/s.</source>
        <translation>Une manœuvre est prévue à 1 h. Faites glisser sa poignée jaune «&#xa0;Prograde&#xa0;», et regardez monter le côté opposé de l’orbite.

Amenez-le jusqu’à l’orbite de la station. Vous pouvez aussi taper la vitesse ci-dessous&#xa0;: environ 1,714 km/s.</translation>
    </message>
    <message>
        <source>Second burn: stay</source>
        <translation>Seconde manœuvre&#xa0;: rester</translation>
    </message>
    <message>
        <source>This is the top of the climb. The probe is too slow to stay, and would fall back.

Press “Add a burn”, and speed it up until the final orbit is a circle: about 1.171 km/s.</source>
        <translation>C’est le sommet de la montée. La sonde est trop lente pour y rester, et retomberait.

Appuyez sur «&#xa0;Ajouter une manœuvre&#xa0;», et accélérez-la jusqu’à ce que l’orbite finale soit un cercle&#xa0;: environ 1,171 km/s.</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>The mission now plays from the start. The orange marks on the timeline are your burns, and the plot shows the probe&apos;s speed.

Both burns sped it up, yet it ends up slower than it began. Why?</source>
        <translation>La mission se déroule maintenant depuis le début. Les repères orange de la frise sont vos manœuvres, et le graphique montre la vitesse de la sonde.

Les deux manœuvres l’ont accélérée, et pourtant elle finit plus lente qu’au départ. Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Why integrators differ</source>
        <translation>Pourquoi les intégrateurs diffèrent</translation>
    </message>
    <message>
        <source>One planet, one step size and three methods, of which one goes badly wrong.</source>
        <translation>Une planète, un même pas et trois méthodes, dont l’une se trompe lourdement.</translation>
    </message>
    <message>
        <source>A planet that runs away</source>
        <translation>Une planète qui s’enfuit</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler&apos;s method takes each step straight along the velocity, so it always lands a little outside the curve.

The orbit should close. It spirals out, and the total energy climbs.</source>
        <translation>Un ordinateur déplace une planète par pas. La méthode d’Euler fait chaque pas en ligne droite, le long de la vitesse, et arrive donc toujours un peu à l’extérieur de la courbe.

L’orbite devrait se refermer. Elle s’ouvre en spirale, et l’énergie totale augmente.</translation>
    </message>
    <message>
        <source>Take a better step</source>
        <translation>Faire un meilleur pas</translation>
    </message>
    <message>
        <source>Below, change the method to Leapfrog, and press Space.

It takes the same step at the same cost, but it is symmetric in time, so its errors cancel and the orbit stays.</source>
        <translation>Ci-dessous, choisissez la méthode Saute-mouton, et appuyez sur Espace.

Elle fait le même pas au même coût, mais elle est symétrique dans le temps&#xa0;: ses erreurs se compensent, et l’orbite se maintient.</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>Les mettre en course</translation>
    </message>
    <message>
        <source>Press Compare. Three methods run with one step, against a reference that is exact to many figures.

Then plot the energy error. Leapfrog&apos;s swings but never grows. That of rk4 starts far smaller, and creeps up for ever.</source>
        <translation>Appuyez sur Comparer. Trois méthodes tournent avec le même pas, face à une référence exacte à de nombreux chiffres.

Tracez ensuite l’erreur d’énergie. Celle du saute-mouton oscille sans jamais croître. Celle de rk4 est d’abord bien plus petite, mais monte sans fin.</translation>
    </message>
    <message>
        <source>Watch the ghosts</source>
        <translation>Observer les fantômes</translation>
    </message>
    <message>
        <source>Each ghost is where one of the compared methods puts the planet. Euler&apos;s is soon lost, and leapfrog&apos;s keeps its orbit but slowly slips round it.</source>
        <translation>Chaque fantôme est là où l’une des méthodes comparées place la planète. Celui d’Euler se perd vite&#xa0;; celui du saute-mouton garde son orbite, mais s’y décale lentement.</translation>
    </message>
    <message>
        <source>What does accuracy cost?</source>
        <translation>Que coûte la précision&#xa0;?</translation>
    </message>
    <message>
        <source>Press Sweep, to run each method with many steps. The slope of its line is its order: half the step gives a quarter of the error for leapfrog, and a sixteenth or less for rk4.</source>
        <translation>Appuyez sur Balayer pour lancer chaque méthode avec de nombreux pas différents. La pente de sa droite est son ordre&#xa0;: un pas deux fois plus petit divise l’erreur par quatre pour le saute-mouton, et par seize ou plus pour rk4.</translation>
    </message>
    <message>
        <source>The service knows no inclination, so JPL&apos;s is used.</source>
        <translation>Le service ne connaît pas l’inclinaison&#xa0;; celle du JPL est utilisée.</translation>
    </message>
    <message>
        <source>its inclination is unknown, and a comet may run either way round. Add it from Horizons.</source>
        <translation>son inclinaison est inconnue, et une comète peut tourner dans les deux sens. Ajoutez-la depuis Horizons.</translation>
    </message>
    <message>
        <source>The service knows no inclination for these, so 0 is taken: %1.</source>
        <translation>Le service ne connaît pas l’inclinaison de ces corps, qui est prise égale à 0&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In the scenario already, and kept as they are: %1.</source>
        <translation>Déjà dans le scénario, et gardés tels quels&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is nothing that a column can hold.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un contenu possible pour une colonne.</translation>
    </message>
    <message>
        <source>Apoapsis distance</source>
        <translation>Distance à l’apoastre</translation>
    </message>
    <message>
        <source>%1 columns are named, but the table has %2. Write “ignore” for one to pass over.</source>
        <translation>%1 colonnes sont nommées, mais le tableau en a %2. Écrivez «&#xa0;ignore&#xa0;» pour en passer une.</translation>
    </message>
    <message>
        <source>“%1” does not have the form HEADER=MEANING, with a header of this table.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme EN-TÊTE=CONTENU, avec un en-tête de ce tableau.</translation>
    </message>
    <message>
        <source>“%1” is not a date. If it is a modified Julian date, write MJD in the header.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Si c’est une date julienne modifiée, écrivez MJD dans l’en-tête.</translation>
    </message>
    <message>
        <source>this does not fit the size of the orbit.</source>
        <translation>cette valeur ne correspond pas à la taille de l’orbite.</translation>
    </message>
    <message>
        <source>JPL small-body export</source>
        <translation>Export de petits corps du JPL</translation>
    </message>
    <message>
        <source>The lines up to line %1 are too short to be rows, and are passed over.</source>
        <translation>Les lignes jusqu’à la ligne %1 sont trop courtes pour être des données, et sont ignorées.</translation>
    </message>
    <message>
        <source>“%1” orbits %2, but the table measures it from elsewhere, so its orbit has the error of the built-in %2. For the best orbit, ask Horizons for that centre.</source>
        <translation>«&#xa0;%1&#xa0;» est en orbite autour de %2, mais le tableau le mesure depuis un autre centre&#xa0;; son orbite porte donc l’erreur du corps %2 fourni avec Orrery. Pour une orbite plus juste, demandez ce centre à Horizons.</translation>
    </message>
    <message>
        <source>The table has no later rows to compare the run with.</source>
        <translation>Le tableau n’a pas de lignes suivantes auxquelles comparer la simulation.</translation>
    </message>
    <message>
        <source>Later rows compared with the run: %1. The largest distance is %2, for %3 at %4.</source>
        <translation>Lignes suivantes comparées à la simulation&#xa0;: %1. Le plus grand écart est de %2, pour %3 à la date %4.</translation>
    </message>
    <message>
        <source>a planet has no name. Export the table with the column pl_name.</source>
        <translation>une planète n’a pas de nom. Exportez le tableau avec la colonne pl_name.</translation>
    </message>
    <message>
        <source>No mass is known, so these are test particles: %1.</source>
        <translation>Aucune masse n’est connue&#xa0;; ces corps sont donc des particules test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The mass is only a minimum (M sin i) for: %1.</source>
        <translation>La masse n’est qu’un minimum (M sin i) pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No eccentricity is known, so these are on circles: %1.</source>
        <translation>Aucune excentricité n’est connue&#xa0;; ces corps sont donc sur des cercles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The listed axis does not fit the period, which is used, for: %1.</source>
        <translation>L’axe indiqué ne s’accorde pas avec la période, qui est retenue, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Of several rows for a planet, the default one is used, and others fill its gaps.</source>
        <translation>Quand une planète a plusieurs lignes, celle par défaut est utilisée, et les autres comblent ses lacunes.</translation>
    </message>
    <message>
        <source>The system has other stars, whose orbits the archive does not give.</source>
        <translation>Le système a d’autres étoiles, dont l’archive ne donne pas les orbites.</translation>
    </message>
    <message>
        <source>The star&apos;s mass is not listed, and is taken from the orbit of %1.</source>
        <translation>La masse de l’étoile n’est pas indiquée&#xa0;; elle est déduite de l’orbite de %1.</translation>
    </message>
    <message>
        <source>“%1” has neither a period nor a semi-major axis.</source>
        <translation>«&#xa0;%1&#xa0;» n’a ni période ni demi-grand axe.</translation>
    </message>
    <message>
        <source>the table holds %1 systems. Choose one: in the preview, or with --system. It has %2.</source>
        <translation>le tableau contient %1 systèmes. Choisissez-en un&#xa0;: dans l’aperçu, ou avec --system. Il contient %2.</translation>
    </message>
    <message>
        <source>the table has no system “%1”. It has %2.</source>
        <translation>le tableau n’a pas de système «&#xa0;%1&#xa0;». Il contient %2.</translation>
    </message>
    <message>
        <source>it names no star.</source>
        <translation>aucune étoile n’y est nommée.</translation>
    </message>
    <message>
        <source>it names no unit, and no row for the Earth shows one. Write it as in “Mass (kg)”.</source>
        <translation>aucune unité n’est indiquée, et aucune ligne pour la Terre ne permet de la déduire. Écrivez-la comme dans «&#xa0;Mass (kg)&#xa0;».</translation>
    </message>
    <message>
        <source>the fact sheet lacks its row of names.</source>
        <translation>il manque à la fiche sa ligne de noms.</translation>
    </message>
    <message>
        <source>The fact sheet gives no phases, so the bodies are spread along their orbits, and are marked approximate.</source>
        <translation>La fiche ne donne pas de phases&#xa0;; les corps sont donc répartis sur leurs orbites, et marqués comme approximatifs.</translation>
    </message>
    <message>
        <source>It gives no eccentricities, so the orbits are circles.</source>
        <translation>Elle ne donne pas d’excentricités&#xa0;; les orbites sont donc des cercles.</translation>
    </message>
    <message>
        <source>It gives no inclinations, so the orbits lie in one plane.</source>
        <translation>Elle ne donne pas d’inclinaisons&#xa0;; les orbites sont donc dans un même plan.</translation>
    </message>
    <message>
        <source>this Horizons table does not hold state vectors or elements in TDB. Ask for a vector table with position and velocity.</source>
        <translation>ce tableau Horizons ne contient ni vecteurs d’état ni éléments en TDB. Demandez un tableau de vecteurs avec position et vitesse.</translation>
    </message>
    <message>
        <source>this Horizons table is corrected for light time (“%1”), so it shows where the body was seen. Ask for geometric states (VEC_CORR=NONE).</source>
        <translation>ce tableau Horizons est corrigé du temps de lumière («&#xa0;%1&#xa0;») et montre donc où le corps était vu. Demandez des états géométriques (VEC_CORR=NONE).</translation>
    </message>
    <message>
        <source>this Horizons table is measured from the site “%1”, which turns with its planet. Ask for the centre of a body, as in 500@399.</source>
        <translation>ce tableau Horizons est mesuré depuis le site «&#xa0;%1&#xa0;», qui tourne avec sa planète. Demandez le centre d’un corps, comme 500@399.</translation>
    </message>
    <message>
        <source>the line of headings above $$SOE is missing. Keep the header with the table.</source>
        <translation>il manque la ligne de titres au-dessus de $$SOE. Conservez l’en-tête avec le tableau.</translation>
    </message>
    <message>
        <source>it lacks the position or the velocity. Ask Horizons for both (VEC_TABLE=2).</source>
        <translation>il y manque la position ou la vitesse. Demandez les deux à Horizons (VEC_TABLE=2).</translation>
    </message>
    <message>
        <source>JPL Horizons elements</source>
        <translation>Éléments de JPL Horizons</translation>
    </message>
    <message>
        <source>the file has a star of its own, “%1”, which would lie on top of “%2”. Import it as a scenario by itself.</source>
        <translation>le fichier a sa propre étoile, «&#xa0;%1&#xa0;», qui se superposerait à «&#xa0;%2&#xa0;». Importez-le comme un scénario à part.</translation>
    </message>
    <message>
        <source>A spacecraft steers, so its table holds only for its own dates. The scenario was run to %1, and starts there.</source>
        <translation>Un engin spatial manœuvre&#xa0;; son tableau ne vaut donc que pour ses propres dates. Le scénario a été simulé jusqu’à la date %1, et commence là.</translation>
    </message>
    <message>
        <source>Rows at other epochs, integrated to the start: %1.</source>
        <translation>Lignes à d’autres époques, intégrées jusqu’à l’instant initial&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows at other epochs, integrated to %1: %2.</source>
        <translation>Lignes à d’autres époques, intégrées jusqu’à la date %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The built-in Sun, planets and Moon were added, because the rows move under their pull.</source>
        <translation>Le Soleil, les planètes et la Lune fournis avec Orrery ont été ajoutés, car les lignes se déplacent sous leur attraction.</translation>
    </message>
    <message>
        <source>“%1” does not hold a name, an epoch and six elements.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas un nom, une époque et six éléments.</translation>
    </message>
    <message>
        <source>JPL list of elements</source>
        <translation>Liste d’éléments du JPL</translation>
    </message>
    <message>
        <source>the style must be Cartesian, Asteroidal or Cometary.</source>
        <translation>le style doit être Cartesian, Asteroidal ou Cometary.</translation>
    </message>
    <message>
        <source>“%1” is not a key of Mercury6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une clé de Mercury6.</translation>
    </message>
    <message>
        <source>“%1” needs 9 numbers, but has %2.</source>
        <translation>«&#xa0;%1&#xa0;» demande 9 nombres, mais en a %2.</translation>
    </message>
    <message>
        <source>the central body needs a mass above 0, and a radius that is not below it.</source>
        <translation>le corps central doit avoir une masse supérieure à 0, et un rayon positif ou nul.</translation>
    </message>
    <message>
        <source>this is Mercury6&apos;s param.in, which lists no bodies. Import big.in.</source>
        <translation>c’est le param.in de Mercury6, qui ne liste aucun corps. Importez big.in.</translation>
    </message>
    <message>
        <source>Of param.in, only the central body is used. Orrery chooses its own method.</source>
        <translation>De param.in, seul le corps central est utilisé. Orrery choisit sa propre méthode.</translation>
    </message>
    <message>
        <source>No param.in was found, so the central body is taken for the Sun.</source>
        <translation>Aucun param.in n’a été trouvé&#xa0;; le corps central est donc pris pour le Soleil.</translation>
    </message>
    <message>
        <source>The epoch %1 is no Julian date, so the file sets no date.</source>
        <translation>L’époque %1 n’est pas une date julienne&#xa0;; le fichier ne fixe donc pas de date.</translation>
    </message>
    <message>
        <source>Non-gravitational forces are left out for: %1.</source>
        <translation>Les forces non gravitationnelles sont omises pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a line of the MPC&apos;s list of comets.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une ligne de la liste de comètes du MPC.</translation>
    </message>
    <message>
        <source>MPC list of comets</source>
        <translation>Liste de comètes du MPC</translation>
    </message>
    <message>
        <source>In the scenario already, and kept as they are: %1. To take the table&apos;s figures, choose to replace them (--existing replace).</source>
        <translation>Déjà dans le scénario, et gardés tels quels&#xa0;: %1. Pour prendre les valeurs du tableau, choisissez de les remplacer (--existing replace).</translation>
    </message>
    <message>
        <source>The table&apos;s figures replace those of: %1.</source>
        <translation>Les valeurs du tableau remplacent celles de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This format takes G as 6.67e-11, so the masses are made 0.064% smaller to match.</source>
        <translation>Ce format prend G égal à 6,67e-11&#xa0;; les masses sont donc réduites de 0,064&#xa0;% pour s’y accorder.</translation>
    </message>
    <message>
        <source>the column “%1” is not used, but may hold what the table lacks: %2. Say what it holds: in the preview, or with --columns &quot;%1=%3&quot; or --columns &quot;%1=ignore&quot;.</source>
        <translation>la colonne «&#xa0;%1&#xa0;» n’est pas utilisée, mais contient peut-être ce qui manque au tableau&#xa0;: %2. Indiquez son contenu&#xa0;: dans l’aperçu, ou avec --columns &quot;%1=%3&quot; ou --columns &quot;%1=ignore&quot;.</translation>
    </message>
    <message>
        <source>read in SI, “%1” is at %2 and moves at %3 about a mass of %4, which makes no physical sense. Give the units: in the header, in the preview, or with --units, as in au,d,Msun or nbody. --units si keeps the figures as they are.</source>
        <translation>lu en SI, «&#xa0;%1&#xa0;» est à %2 et se déplace à %3 autour d’une masse de %4, ce qui n’a pas de sens physique. Indiquez les unités&#xa0;: dans l’en-tête, dans l’aperçu, ou avec --units, comme au,d,Msun ou nbody. --units si garde les valeurs telles quelles.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>a vector needs 3 numbers, not %1.</source>
        <translation>un vecteur demande 3 nombres, et non %1.</translation>
    </message>
    <message>
        <source>it does not start with the number of particles.</source>
        <translation>il ne commence pas par le nombre de particules.</translation>
    </message>
    <message>
        <source>its lines do not make up the %1 particles that it promises.</source>
        <translation>ses lignes ne forment pas les %1 particules annoncées.</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>Particule %1</translation>
    </message>
    <message>
        <source>the central GM of %1 fits none of the usual units. Give them: in the preview, or with --units, as in --units au,d.</source>
        <translation>le GM central, %1, ne correspond à aucune des unités usuelles. Indiquez-les&#xa0;: dans l’aperçu, ou avec --units, comme --units au,d.</translation>
    </message>
    <message>
        <source>The central GM is 1, so the file is read without units (G = 1).</source>
        <translation>Le GM central vaut 1&#xa0;; le fichier est donc lu sans unités (G = 1).</translation>
    </message>
    <message>
        <source>The file names no units. By its central GM, they are %1 and %2.</source>
        <translation>Le fichier n’indique pas d’unités. D’après son GM central, ce sont %1 et %2.</translation>
    </message>
    <message>
        <source>The central body&apos;s oblateness is left out, because its radius is not given.</source>
        <translation>L’aplatissement du corps central est omis, car son rayon n’est pas donné.</translation>
    </message>
    <message>
        <source>this Horizons reply holds no table.</source>
        <translation>cette réponse d’Horizons ne contient aucun tableau.</translation>
    </message>
    <message>
        <source>“%1” is no unit of length, time or mass. Write nbody, si, or a list like au,d,Msun.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité de longueur, de temps ou de masse. Écrivez nbody, si, ou une liste comme au,d,Msun.</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own file. Copy its cells and paste them into the bodies table, or save it as CSV.</source>
        <translation>c’est un fichier propre à un tableur. Copiez ses cellules et collez-les dans le tableau des corps, ou enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>this file is compressed. Unpack it first.</source>
        <translation>ce fichier est compressé. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>Also read, from the same folder: %1.</source>
        <translation>Également lus, dans le même dossier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the %1 beside it does not have the header that Mercury6 gives that file. Correct it, or move it away.</source>
        <translation>le fichier %1 voisin n’a pas l’en-tête que Mercury6 lui donne. Corrigez-le, ou déplacez-le.</translation>
    </message>
    <message>
        <source>There is no body number %1.</source>
        <translation>Il n’y a pas de corps numéro %1.</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Inutilisé</translation>
    </message>
    <message>
        <source>Mass per area</source>
        <translation>Masse surfacique</translation>
    </message>
    <message>
        <source>Takes the place of the mass.</source>
        <translation>Remplace la masse.</translation>
    </message>
    <message>
        <source>Stretch stiffness</source>
        <translation>Raideur en traction</translation>
    </message>
    <message>
        <source>Force per width, over strain, along the threads. Takes the place of k, on any grid.</source>
        <translation>Force par largeur, divisée par la déformation, dans le sens des fils. Remplace k, quelle que soit la grille.</translation>
    </message>
    <message>
        <source>Shear stiffness</source>
        <translation>Raideur en cisaillement</translation>
    </message>
    <message>
        <source>Force per width, over the angle of shear in radians. Takes the place of α, on any grid.</source>
        <translation>Force par largeur, divisée par l’angle de cisaillement en radians. Remplace α, quelle que soit la grille.</translation>
    </message>
    <message>
        <source>Bend stiffness</source>
        <translation>Raideur en flexion</translation>
    </message>
    <message>
        <source>Moment per width, over curvature. Takes the place of β, on any grid.</source>
        <translation>Moment par largeur, divisé par la courbure. Remplace β, quelle que soit la grille.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The step&apos;s heading.</source>
        <translation>Le titre de l’étape.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>What to look at, and what to try.</source>
        <translation>Ce qu’il faut regarder, et ce qu’il faut essayer.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>The panel that is shown beside the text.</source>
        <translation>Le panneau affiché à côté du texte.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Integrator lab</source>
        <translation>Labo d’intégrateurs</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Go to its time</source>
        <translation>Aller à son instant</translation>
    </message>
    <message>
        <source>Otherwise the run stays where it is.</source>
        <translation>Sinon, la simulation reste où elle est.</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Lancer la lecture</translation>
    </message>
    <message>
        <source>Otherwise the step begins paused.</source>
        <translation>Sinon, l’étape commence en pause.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique de calcul</translation>
    </message>
    <message>
        <source>What computes the motion. The choice is not saved.</source>
        <translation>Ce qui calcule le mouvement. Ce choix n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU number</source>
        <translation>Numéro du GPU</translation>
    </message>
    <message>
        <source>Which one, from 0, if there are several.</source>
        <translation>Lequel, à partir de 0, s’il y en a plusieurs.</translation>
    </message>
    <message>
        <source>GPU precision</source>
        <translation>Précision du GPU</translation>
    </message>
    <message>
        <source>Mixed precision gives gravity six digits, and suits consumer cards.</source>
        <translation>La précision mixte donne six chiffres à la gravité et convient aux cartes grand public.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>The Earth&apos;s (IAU 2000)</source>
        <translation>Celle de la Terre (UAI 2000)</translation>
    </message>
    <message>
        <source>Minor perturber</source>
        <translation>Perturbateur mineur</translation>
    </message>
    <message>
        <source>Does not pull other minor bodies, and feels only the force terms that name it.</source>
        <translation>N’attire pas les autres corps mineurs, et ne subit que les termes de force qui le nomment.</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>Tracer en fonction de</translation>
    </message>
    <message>
        <source>The quantity along the plot&apos;s x axis, or “time”.</source>
        <translation>La grandeur portée par l’axe x du graphique, ou «&#xa0;time&#xa0;».</translation>
    </message>
    <message>
        <source>Across bodies</source>
        <translation>Sur tous les corps</translation>
    </message>
    <message>
        <source>Plots one point for each body, as it is now.</source>
        <translation>Trace un point par corps, dans son état actuel.</translation>
    </message>
    <message>
        <source>Ellipse, foci and apsides</source>
        <translation>Ellipse, foyers et apsides</translation>
    </message>
    <message>
        <source>Draws the geometry of the selected body&apos;s orbit.</source>
        <translation>Dessine la géométrie de l’orbite du corps sélectionné.</translation>
    </message>
    <message>
        <source>Swept areas</source>
        <translation>Aires balayées</translation>
    </message>
    <message>
        <source>Divides the selected body&apos;s orbit into sectors of equal time.</source>
        <translation>Divise l’orbite du corps sélectionné en secteurs de même durée.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Secteurs</translation>
    </message>
    <message>
        <source>How many sectors one period is divided into.</source>
        <translation>Le nombre de secteurs dans une période.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>A drag measures a distance. Its ends hold on to bodies.</source>
        <translation>Un glissement mesure une distance. Ses extrémités s’accrochent aux corps.</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>Measures simulated time.</source>
        <translation>Mesure le temps simulé.</translation>
    </message>
    <message>
        <source>Predicted path</source>
        <translation>Trajectoire prévue</translation>
    </message>
    <message>
        <source>Draws where the selected body will go, with its burns.</source>
        <translation>Dessine où ira le corps sélectionné, compte tenu de ses manœuvres.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>The body to which the closest approach is predicted.</source>
        <translation>Le corps dont on prévoit le passage au plus près.</translation>
    </message>
    <message>
        <source>Marks L1 to L5 of the rotating pair, or of the selected body and its parent.</source>
        <translation>Marque les points L1 à L5 de la paire tournante, ou du corps sélectionné et de son parent.</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Potentiel effectif</translation>
    </message>
    <message>
        <source>Draws contours of the pair&apos;s gravity and centrifugal force together.</source>
        <translation>Dessine les courbes de niveau de la gravitation de la paire et de la force centrifuge réunies.</translation>
    </message>
    <message>
        <source>Zero-velocity curve</source>
        <translation>Courbe de vitesse nulle</translation>
    </message>
    <message>
        <source>Draws the boundary that the selected body cannot cross in the rotating frame.</source>
        <translation>Dessine la limite que le corps sélectionné ne peut pas franchir dans le référentiel tournant.</translation>
    </message>
    <message>
        <source>Hill spheres</source>
        <translation>Sphères de Hill</translation>
    </message>
    <message>
        <source>Draws the region in which each body can hold a satellite.</source>
        <translation>Dessine la région où chaque corps peut retenir un satellite.</translation>
    </message>
    <message>
        <source>Stand on</source>
        <translation>Se tenir sur</translation>
    </message>
    <message>
        <source>Shows the sky from this body&apos;s surface, looking at the followed body.</source>
        <translation>Montre le ciel depuis la surface de ce corps, en regardant le corps suivi.</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>Of the place on the surface, to the north.</source>
        <translation>Du lieu à la surface, vers le nord.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>Of the place on the surface, to the east.</source>
        <translation>Du lieu à la surface, vers l’est.</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Grossissement</translation>
    </message>
    <message>
        <source>Of the view from a surface.</source>
        <translation>De la vue depuis une surface.</translation>
    </message>
    <message>
        <source>the tree cannot leave out the pulls between minor bodies. Set gravity to direct.</source>
        <translation>l’arbre ne peut pas omettre l’attraction entre petits corps. Réglez la gravitation sur direct.</translation>
    </message>
    <message>
        <source>%1 cannot leave out the pulls between minor bodies. Choose ias15 or hybrid.</source>
        <translation>%1 ne peut pas omettre l’attraction entre petits corps. Choisissez ias15 ou hybrid.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 pairs of bodies that attract each other.</source>
        <translation>%1 accepte au plus %2 paires de corps qui s’attirent.</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>Série de Taylor</translation>
    </message>
    <message>
        <source>Own force</source>
        <translation>Force personnalisée</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>“%1” needs a “radius” for this force.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin d’un «&#xa0;radius&#xa0;» pour cette force.</translation>
    </message>
    <message>
        <source>%1 is below the ground. Turn collisions on to end its fall there.</source>
        <translation>%1 est sous le sol. Activez les collisions pour y arrêter sa chute.</translation>
    </message>
    <message>
        <source>Atmospheric drag</source>
        <translation>Traînée atmosphérique</translation>
    </message>
    <message>
        <source>Quadratic drag in an exponential atmosphere that turns with its planet.</source>
        <translation>Traînée quadratique dans une atmosphère exponentielle qui tourne avec sa planète.</translation>
    </message>
    <message>
        <source>The body that has the atmosphere.</source>
        <translation>Le corps qui possède l’atmosphère.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Masse volumique</translation>
    </message>
    <message>
        <source>Of the air at the source&apos;s radius.</source>
        <translation>Celle de l’air au rayon de la source.</translation>
    </message>
    <message>
        <source>Scale height</source>
        <translation>Hauteur d’échelle</translation>
    </message>
    <message>
        <source>The rise over which the density falls by a factor of e.</source>
        <translation>La hauteur sur laquelle la masse volumique est divisée par e.</translation>
    </message>
    <message>
        <source>Area over mass</source>
        <translation>Surface sur masse</translation>
    </message>
    <message>
        <source>The area includes the drag coefficient.</source>
        <translation>La surface inclut le coefficient de traînée.</translation>
    </message>
    <message>
        <source>Figure of %1</source>
        <translation>Forme de %1</translation>
    </message>
    <message>
        <source>“%1” has a J2, J4 or C22, but no radius to which it refers.</source>
        <translation>«&#xa0;%1&#xa0;» a un J2, un J4 ou un C22, mais aucun rayon de référence.</translation>
    </message>
    <message>
        <source>Mass change</source>
        <translation>Variation de masse</translation>
    </message>
    <message>
        <source>Mass that is lost or gained evenly in all directions, as in a star&apos;s wind.</source>
        <translation>Masse perdue ou gagnée également dans toutes les directions, comme dans un vent stellaire.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Échelle de temps</translation>
    </message>
    <message>
        <source>The mass goes as exp(t / τ). A negative time loses it.</source>
        <translation>La masse varie comme exp(t / τ). Un temps négatif la diminue.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>“%1” orbits nothing, so it cannot migrate.</source>
        <translation>«&#xa0;%1&#xa0;» n’orbite autour de rien et ne peut donc pas migrer.</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Time scale of a</source>
        <translation>Échelle de temps de a</translation>
    </message>
    <message>
        <source>The semi-major axis goes as exp(t / τ). A negative time shrinks it.</source>
        <translation>Le demi-grand axe varie comme exp(t / τ). Un temps négatif le réduit.</translation>
    </message>
    <message>
        <source>Time scale of e</source>
        <translation>Échelle de temps de e</translation>
    </message>
    <message>
        <source>The eccentricity goes as exp(t / τ). A negative time damps it.</source>
        <translation>L’excentricité varie comme exp(t / τ). Un temps négatif l’amortit.</translation>
    </message>
    <message>
        <source>the astronomical unit</source>
        <translation>l’unité astronomique</translation>
    </message>
    <message>
        <source>Non-gravitational</source>
        <translation>Non gravitationnelle</translation>
    </message>
    <message>
        <source>A comet&apos;s jets or an asteroid&apos;s Yarkovsky drift, as JPL lists them.</source>
        <translation>Les jets d’une comète ou l’effet Yarkovsky d’un astéroïde, tels que le JPL les donne.</translation>
    </message>
    <message>
        <source>The body that shines.</source>
        <translation>Le corps qui rayonne.</translation>
    </message>
    <message>
        <source>The radial acceleration at 1 au.</source>
        <translation>L’accélération radiale à 1 ua.</translation>
    </message>
    <message>
        <source>The transverse acceleration at 1 au.</source>
        <translation>L’accélération transverse à 1 ua.</translation>
    </message>
    <message>
        <source>The normal acceleration at 1 au.</source>
        <translation>L’accélération normale à 1 ua.</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Loi</translation>
    </message>
    <message>
        <source>How the acceleration falls with distance.</source>
        <translation>Comment l’accélération décroît avec la distance.</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>Inverse du carré</translation>
    </message>
    <message>
        <source>Water ice</source>
        <translation>Glace d’eau</translation>
    </message>
    <message>
        <source>Fixed potential</source>
        <translation>Potentiel fixe</translation>
    </message>
    <message>
        <source>The field of a galaxy or cluster, fixed about the origin.</source>
        <translation>Le champ d’une galaxie ou d’un amas, fixe autour de l’origine.</translation>
    </message>
    <message>
        <source>How its mass is spread.</source>
        <translation>Comment sa masse est répartie.</translation>
    </message>
    <message>
        <source>The whole mass; for NFW, 4π times the scale density times the scale cubed.</source>
        <translation>La masse totale&#xa0;; pour NFW, 4π fois la densité caractéristique fois le cube de l’échelle.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The scale radius.</source>
        <translation>Le rayon d’échelle.</translation>
    </message>
    <message>
        <source>The scale height of a Miyamoto-Nagai disc.</source>
        <translation>La hauteur d’échelle d’un disque de Miyamoto-Nagai.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Pointeur</translation>
    </message>
    <message>
        <source>the speed of light</source>
        <translation>la vitesse de la lumière</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Rayonnement</translation>
    </message>
    <message>
        <source>Radiation pressure, and the Poynting-Robertson drag that takes dust inward.</source>
        <translation>La pression de radiation, et l’effet Poynting-Robertson qui fait tomber la poussière vers l’étoile.</translation>
    </message>
    <message>
        <source>The ratio of the pressure to the source&apos;s gravity.</source>
        <translation>Le rapport de la pression à la gravité de la source.</translation>
    </message>
    <message>
        <source>this force needs %1, so the scenario needs real units.</source>
        <translation>cette force fait intervenir %1&#xa0;; le scénario doit donc avoir des unités réelles.</translation>
    </message>
    <message>
        <source>must name a body.</source>
        <translation>doit nommer un corps.</translation>
    </message>
    <message>
        <source>“%1” is the source of this force, and cannot feel it.</source>
        <translation>«&#xa0;%1&#xa0;» est la source de cette force et ne peut pas la subir.</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>A steady push along the velocity about the parent.</source>
        <translation>Une poussée constante le long de la vitesse autour du parent.</translation>
    </message>
    <message>
        <source>A negative one brakes.</source>
        <translation>Une valeur négative freine.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>“%1” needs a “mass” for this force.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin d’une «&#xa0;mass&#xa0;» pour cette force.</translation>
    </message>
    <message>
        <source>“%1” has a “moment_of_inertia”, so its pole cannot also follow a model or precess.</source>
        <translation>«&#xa0;%1&#xa0;» a un «&#xa0;moment_of_inertia&#xa0;»&#xa0;; son pôle ne peut donc ni suivre un modèle ni précesser.</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Marée</translation>
    </message>
    <message>
        <source>The tides that the bodies raise on the source, which lag by a constant time.</source>
        <translation>Les marées que les corps soulèvent sur la source, avec un retard constant.</translation>
    </message>
    <message>
        <source>The body that is deformed. It needs a radius, a pole and a spin period.</source>
        <translation>Le corps déformé. Il lui faut un rayon, un pôle et une période de rotation.</translation>
    </message>
    <message>
        <source>Love number k2</source>
        <translation>Nombre de Love k2</translation>
    </message>
    <message>
        <source>How much the source yields: 0.3 for the Earth, 1.5 for a uniform fluid.</source>
        <translation>À quel point la source se déforme&#xa0;: 0,3 pour la Terre, 1,5 pour un fluide homogène.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>The time by which the bulge trails its cause.</source>
        <translation>Le temps dont le bourrelet est en retard sur sa cause.</translation>
    </message>
    <message>
        <source>the “rotation” of “%1” needs a scenario with an epoch and real units.</source>
        <translation>la clé «&#xa0;rotation&#xa0;» de «&#xa0;%1&#xa0;» demande un scénario doté d’une époque et d’unités réelles.</translation>
    </message>
    <message>
        <source>At %1, %2 gains an error of %3 of its orbit in each turn, and no method does better.</source>
        <translation>À %1, %2 accumule à chaque tour une erreur de %3 de son orbite, et aucune méthode ne fait mieux.</translation>
    </message>
    <message>
        <source>From %1, a step of %2 is too long for the motion of %3 about %4, which needs %5 or less.</source>
        <translation>À partir de %1, un pas de %2 est trop long pour le mouvement de %3 autour de %4, qui demande au plus %5.</translation>
    </message>
    <message>
        <source>%1 passes %2 too quickly for the step, so their paths after it may be wrong.</source>
        <translation>%1 passe près de %2 trop vite pour le pas&#xa0;; leurs trajectoires peuvent ensuite être fausses.</translation>
    </message>
    <message>
        <source>The run stopped at %1: no motion of “%2” before its burn leads to the one after it.</source>
        <translation>La simulation s’est arrêtée à %1&#xa0;: aucun mouvement de «&#xa0;%2&#xa0;» avant sa manœuvre ne mène à celui d’après.</translation>
    </message>
    <message>
        <source>in one step the cloth sweeps through too much of itself. Try a step of %1.</source>
        <translation>en un seul pas, le tissu balaie une trop grande partie de lui-même. Essayez un pas de %1.</translation>
    </message>
    <message>
        <source>A step of %1 is too long for this cloth, so it is cut to %2.</source>
        <translation>Un pas de %1 est trop long pour ce tissu&#xa0;; il est ramené à %2.</translation>
    </message>
    <message>
        <source>The links are too stiff for this step, and act with %1% of their stiffness. A step of %2 gives them all of it.</source>
        <translation>Les liens sont trop raides pour ce pas et n’agissent qu’avec %1&#xa0;% de leur raideur. Un pas de %2 la leur rend entière.</translation>
    </message>
    <message>
        <source>Under %1 the GPU moves only test particles, and only without force terms, so the processor does all of this run.</source>
        <translation>Avec %1, le GPU ne déplace que des particules test, et seulement sans termes de force&#xa0;; le processeur fait donc toute cette simulation.</translation>
    </message>
    <message>
        <source>The GPU has no kernels for %1, so the processor does all of this run.</source>
        <translation>Le GPU n’a pas de noyaux pour %1&#xa0;; le processeur fait donc toute cette simulation.</translation>
    </message>
    <message>
        <source>The GPU computes only Newton&apos;s gravity in this run, and the processor all else.</source>
        <translation>Dans cette simulation, le GPU ne calcule que la gravité de Newton, et le processeur tout le reste.</translation>
    </message>
    <message>
        <source>%1 The run stands at its last good state, at %2, and can go on from there on the processor.</source>
        <translation>%1 La simulation reste à son dernier état valide, à %2, et peut reprendre de là sur le processeur.</translation>
    </message>
    <message>
        <source>This scenario may run faster on the GPU “%1”.</source>
        <translation>Ce scénario pourrait aller plus vite sur le GPU «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Bodies without mass do not collide with each other. Give them a small mass if they should.</source>
        <translation>Les corps sans masse n’entrent pas en collision entre eux. Donnez-leur une petite masse s’ils le doivent.</translation>
    </message>
    <message>
        <source>Without softening, close passes among so many bodies are not followed. Set a softening length, or choose hybrid.</source>
        <translation>Sans adoucissement, les rencontres proches entre tant de corps ne sont pas suivies. Fixez une longueur d’adoucissement, ou choisissez hybrid.</translation>
    </message>
    <message>
        <source>The quickest bodies would go round too many times in a step of %1, so it is cut to %2.</source>
        <translation>Les corps les plus rapides feraient trop de tours en un pas de %1&#xa0;; il est donc réduit à %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are so far from the origin that their positions hold only to %3 of the distance between them.</source>
        <translation>%1 et %2 sont si loin de l’origine que leurs positions ne valent qu’à %3 de la distance qui les sépare.</translation>
    </message>
    <message>
        <source>The run cannot finish: “%1” and “%2” go round each other every %3, which is %4 times by its end. Make them one body, or run for less time.</source>
        <translation>La simulation ne peut pas aboutir&#xa0;: «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» tournent l’un autour de l’autre en %3, soit %4 fois d’ici la fin. Réunissez-les en un seul corps, ou réduisez la durée.</translation>
    </message>
    <message>
        <source>The run cannot finish: at a step of %1 it would take %2 steps. Take a longer step, or run for less time.</source>
        <translation>La simulation ne peut pas aboutir&#xa0;: avec un pas de %1, il faudrait %2 pas. Prenez un pas plus long, ou réduisez la durée.</translation>
    </message>
    <message>
        <source>The run stopped at %1: the tree&apos;s force has small jumps, which an adaptive method tries to follow. Set gravity to direct, or choose leapfrog.</source>
        <translation>La simulation s’est arrêtée à %1&#xa0;: la force de l’arbre fait de petits sauts, qu’une méthode adaptative tente de suivre. Réglez la gravitation sur direct, ou choisissez leapfrog.</translation>
    </message>
    <message>
        <source>The run stopped at %1: the force terms on “%2” change too fast for any step to follow.</source>
        <translation>La simulation s’est arrêtée à %1&#xa0;: les forces sur «&#xa0;%2&#xa0;» varient trop vite pour qu’un pas puisse les suivre.</translation>
    </message>
    <message>
        <source>%1: “%2” has merged at %3, so its burn does not happen.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» a fusionné à %3&#xa0;; sa manœuvre n’a donc pas lieu.</translation>
    </message>
    <message>
        <source>The energy is off by over %1%, so this run cannot be trusted. Try a shorter step, or ias15.</source>
        <translation>L’énergie est fausse de plus de %1&#xa0;%&#xa0;: ce calcul n’est pas fiable. Essayez un pas plus court, ou ias15.</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>is not a number, so its values have to be listed.</source>
        <translation>n’est pas un nombre&#xa0;; il faut donc énumérer ses valeurs.</translation>
    </message>
    <message>
        <source>has no definite value here. Give the mean too, as in MEAN~SIGMA.</source>
        <translation>n’a pas de valeur définie ici. Donnez aussi la moyenne, sous la forme MOYENNE~SIGMA.</translation>
    </message>
    <message>
        <source>A covariance needs a row of keys, and then a symmetric, positive definite matrix.</source>
        <translation>Une covariance demande une ligne de clés, puis une matrice symétrique définie positive.</translation>
    </message>
    <message>
        <source>--vary needs KEY=FROM:TO:COUNT or KEY=A,B,C, not “%1”.</source>
        <translation>--vary demande CLÉ=DÉBUT:FIN:NOMBRE ou CLÉ=A,B,C, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>has no values.</source>
        <translation>n’a aucune valeur.</translation>
    </message>
    <message>
        <source>Clones need both a count and something to scatter.</source>
        <translation>Les clones demandent à la fois un nombre et une valeur à disperser.</translation>
    </message>
    <message>
        <source>--scatter needs KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO, not “%1”.</source>
        <translation>--scatter demande CLÉ=SIGMA, CLÉ=MOYENNE~SIGMA ou CLÉ=DÉBUT:FIN, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a measure. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une mesure. %2</translation>
    </message>
    <message>
        <source>%1 depends on events that the scenario does not look for. Set: %2.</source>
        <translation>%1 dépend d’événements que le scénario ne guette pas. À régler&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A scan takes at most %1 runs.</source>
        <translation>Un balayage compte au plus %1 calculs.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 est nommé deux fois.</translation>
    </message>
    <message>
        <source>A scan needs something to measure.</source>
        <translation>Un balayage demande quelque chose à mesurer.</translation>
    </message>
    <message>
        <source>%1 is not a whole table of a scan.</source>
        <translation>%1 n’est pas le tableau complet d’un balayage.</translation>
    </message>
    <message>
        <source>%1 is a shard of another scan.</source>
        <translation>%1 est une part d’un autre balayage.</translation>
    </message>
    <message>
        <source>--shard needs K/N, with K from 0 to N - 1, not “%1”.</source>
        <translation>--shard demande K/N, avec K de 0 à N - 1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another scan is writing %1.</source>
        <translation>Un autre balayage écrit dans %1.</translation>
    </message>
    <message>
        <source>%1 holds rows of another scan. Delete it, or name another file.</source>
        <translation>%1 contient des lignes d’un autre balayage. Supprimez-le, ou indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>Run %1 is missing: a shard is not among these, or was cut short.</source>
        <translation>Le calcul %1 manque&#xa0;: une part est absente ou tronquée.</translation>
    </message>
    <message>
        <source>%1 repeats run %2.</source>
        <translation>%1 répète le calcul %2.</translation>
    </message>
    <message>
        <source>Without their .shard files, it is not certain that these are all the shards of one scan.</source>
        <translation>Sans leurs fichiers .shard, il n’est pas certain que ce soient toutes les parts d’un même balayage.</translation>
    </message>
    <message>
        <source>Horizons measures it from another centre than %1.</source>
        <translation>Horizons le mesure depuis un autre centre que %1.</translation>
    </message>
    <message>
        <source>the others are placed from it.</source>
        <translation>les autres sont placés par rapport à lui.</translation>
    </message>
    <message>
        <source>it orbits neither the Sun nor a planet.</source>
        <translation>il n’est en orbite ni autour du Soleil ni autour d’une planète.</translation>
    </message>
    <message>
        <source>%1 has had too many requests (429). Wait a little, and try again.</source>
        <translation>%1 a reçu trop de requêtes (429). Attendez un peu, puis réessayez.</translation>
    </message>
    <message>
        <source>The mesh keeps its data in another file, which is not read. Export it as one .glb file.</source>
        <translation>Le maillage garde ses données dans un autre fichier, qui n’est pas lu. Exportez-le en un seul fichier .glb.</translation>
    </message>
    <message>
        <source>This build of Orrery has no Assimp, so it cannot read mesh files.</source>
        <translation>Cette version d’Orrery est compilée sans Assimp&#xa0;; elle ne peut donc pas lire les fichiers de maillage.</translation>
    </message>
    <message>
        <source>MEGNO needs a gravity scenario with bodies.</source>
        <translation>Le MEGNO demande un scénario de gravitation avec des corps.</translation>
    </message>
    <message>
        <source>MEGNO takes at most %1 bodies.</source>
        <translation>Le MEGNO accepte au plus %1 corps.</translation>
    </message>
    <message>
        <source>MEGNO: %1. The motion is chaotic, with a Lyapunov time of about %2.</source>
        <translation>MEGNO&#xa0;: %1. Le mouvement est chaotique, avec un temps de Liapounov d’environ %2.</translation>
    </message>
    <message>
        <source>MEGNO: %1. No chaos shows in this time.</source>
        <translation>MEGNO&#xa0;: %1. Aucun chaos n’apparaît sur cette durée.</translation>
    </message>
    <message>
        <source>MEGNO covers the time up to the first collision, at %1.</source>
        <translation>Le MEGNO s’arrête à la première collision, à %1.</translation>
    </message>
    <message>
        <source>The kinds of event, such as solar-eclipse,rise,set. By default, all.</source>
        <translation>Les sortes de phénomènes, comme solar-eclipse,rise,set. Par défaut, toutes.</translation>
    </message>
    <message>
        <source>List only the events of these. By default, the Sun, the Moon and the planets.</source>
        <translation>Ne lister que les phénomènes de ces corps. Par défaut, le Soleil, la Lune et les planètes.</translation>
    </message>
    <message>
        <source>The faintest magnitude of the stars whose occultations are listed; 3 by default.</source>
        <translation>La magnitude limite des étoiles dont les occultations sont listées&#xa0;; 3 par défaut.</translation>
    </message>
    <message>
        <source>The reference is %1, and its own error is about %2.</source>
        <translation>La référence est %1, et sa propre erreur est d’environ %2.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été ajouté.</translation>
    </message>
    <message>
        <source>Ask JPL&apos;s small-body service for this orbit and its covariance. May be repeated.</source>
        <translation>Demander cette orbite et sa covariance au service des petits corps du JPL. Peut être répété.</translation>
    </message>
    <message>
        <source>A table, or a catalogue of small bodies, exoplanets, stars or satellites.</source>
        <translation>Un tableau, ou un catalogue de petits corps, d’exoplanètes, d’étoiles ou de satellites.</translation>
    </message>
    <message>
        <source>Compare the run with the later rows of an ephemeris.</source>
        <translation>Comparer le calcul aux lignes suivantes d’une éphéméride.</translation>
    </message>
    <message>
        <source>List where bodies are seen from a place.</source>
        <translation>Lister où l’on voit les corps depuis un lieu.</translation>
    </message>
    <message>
        <source>List eclipses, oppositions, risings and the like.</source>
        <translation>Lister les éclipses, oppositions, levers et autres phénomènes.</translation>
    </message>
    <message>
        <source>Map the transfers between two bodies, and fly the cheapest.</source>
        <translation>Cartographier les transferts entre deux corps, et suivre le moins coûteux.</translation>
    </message>
    <message>
        <source>The bodies to look at. By default, all but the minor ones.</source>
        <translation>Les corps à observer. Par défaut, tous sauf les petits perturbateurs.</translation>
    </message>
    <message>
        <source>The time between rows.</source>
        <translation>Le temps entre deux lignes.</translation>
    </message>
    <message>
        <source>A list of dates, in place of --start, --stop and --every.</source>
        <translation>Une liste de dates, à la place de --start, --stop et --every.</translation>
    </message>
    <message>
        <source>Add the air&apos;s refraction to the elevation.</source>
        <translation>Ajouter la réfraction de l’air à la hauteur.</translation>
    </message>
    <message>
        <source>Write each body&apos;s estimated distance from the exact solution as CSV.</source>
        <translation>Écrire en CSV la distance estimée de chaque corps à la solution exacte.</translation>
    </message>
    <message>
        <source>Write the derivatives of the end state by the keys of --by as CSV.</source>
        <translation>Écrire en CSV les dérivées de l’état final par rapport aux clés de --by.</translation>
    </message>
    <message>
        <source>Keys of --set that lead to numbers, such as bodies.Mars.mass.</source>
        <translation>Clés de --set qui mènent à des nombres, comme bodies.Mars.mass.</translation>
    </message>
    <message>
        <source>Write the run as a SPICE kernel.</source>
        <translation>Écrire le calcul comme noyau SPICE.</translation>
    </message>
    <message>
        <source>Write the run as a CCSDS Orbit Ephemeris Message.</source>
        <translation>Écrire le calcul comme Orbit Ephemeris Message du CCSDS.</translation>
    </message>
    <message>
        <source>The bodies that --spk and --oem hold.</source>
        <translation>Les corps que contiennent --spk et --oem.</translation>
    </message>
    <message>
        <source>An option for sbatch that only the merge gets. May be repeated.</source>
        <translation>Une option de sbatch réservée à la réunion des parts. Peut être répété.</translation>
    </message>
    <message>
        <source>The most shards that Slurm may run together.</source>
        <translation>Le plus grand nombre de parts que Slurm peut calculer ensemble.</translation>
    </message>
    <message>
        <source>Write the table to this file.</source>
        <translation>Écrire le tableau dans ce fichier.</translation>
    </message>
    <message>
        <source>An observatory&apos;s code, a town, LONGITUDE,LATITUDE,HEIGHT, the same with @BODY, or a body.</source>
        <translation>Le code d’un observatoire, une ville, LONGITUDE,LATITUDE,ALTITUDE, de même avec @CORPS, ou un corps.</translation>
    </message>
    <message>
        <source>The first date. It is UTC unless it ends in TDB.</source>
        <translation>La première date. Elle est en UTC, sauf si elle finit par TDB.</translation>
    </message>
    <message>
        <source>The last date.</source>
        <translation>La dernière date.</translation>
    </message>
    <message>
        <source>The array is set by --slurm N, and --at-once N limits how many shards run together.</source>
        <translation>Le tableau de tâches est fixé par --slurm N, et --at-once N limite le nombre de parts calculées ensemble.</translation>
    </message>
    <message>
        <source>The body to leave.</source>
        <translation>Le corps à quitter.</translation>
    </message>
    <message>
        <source>The body to reach.</source>
        <translation>Le corps à atteindre.</translation>
    </message>
    <message>
        <source>The first and last date of departure. They are UTC unless they end in TDB.</source>
        <translation>La première et la dernière date de départ. Elles sont en UTC, sauf si elles finissent par TDB.</translation>
    </message>
    <message>
        <source>The shortest and longest flight. By default, a range about Hohmann&apos;s.</source>
        <translation>Le vol le plus court et le plus long. Par défaut, un intervalle autour de celui de Hohmann.</translation>
    </message>
    <message>
        <source>The step of both.</source>
        <translation>Le pas des deux.</translation>
    </message>
    <message>
        <source>The most full turns that an arc may make; 0 by default.</source>
        <translation>Le nombre maximal de tours complets d’un arc&#xa0;; 0 par défaut.</translation>
    </message>
    <message>
        <source>Fly the cheapest transfer, and write it as a scenario.</source>
        <translation>Suivre le transfert le moins coûteux, et l’écrire comme scénario.</translation>
    </message>
    <message>
        <source>The height of the orbit that the craft leaves. By default, a twentieth of the radius.</source>
        <translation>L’altitude de l’orbite que la sonde quitte. Par défaut, un vingtième du rayon.</translation>
    </message>
    <message>
        <source>How near it passes to the destination&apos;s centre. By default, three radii.</source>
        <translation>Sa distance au centre de la destination lors du passage. Par défaut, trois rayons.</translation>
    </message>
    <message>
        <source>Add a burn there, into a circular orbit.</source>
        <translation>Y ajouter une manœuvre, vers une orbite circulaire.</translation>
    </message>
    <message>
        <source>Retrograde Mars</source>
        <translation>Mars rétrograde</translation>
    </message>
    <message>
        <source>Why Mars turns back among the stars in the winter of 2027, seen from the Earth and from above.</source>
        <translation>Pourquoi Mars recule parmi les étoiles durant l’hiver 2027, vu de la Terre et de dessus.</translation>
    </message>
    <message>
        <source>A wandering star</source>
        <translation>Un astre errant</translation>
    </message>
    <message>
        <source>This is the real sky from the Earth, from October 2026. The stars keep their places, but Mars drifts east, to the left, through Cancer and into Leo.

Keep watching. In January it stops, and turns back.</source>
        <translation>Voici le vrai ciel vu de la Terre, à partir d’octobre 2026. Les étoiles restent en place, mais Mars dérive vers l’est, à gauche, du Cancer au Lion.

Continuez à regarder. En janvier, elle s’arrête et repart en arrière.</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>La boucle</translation>
    </message>
    <message>
        <source>Here is its whole path, with dates. Mars goes backward for 81 days, and is brightest in the middle of them.

Point at the two ends of the loop, and read their right ascensions at the top left. How long is it?</source>
        <translation>Voici tout son chemin, avec les dates. Mars recule pendant 81 jours, et brille le plus au milieu.

Pointez les deux bouts de la boucle, et lisez leurs ascensions droites en haut à gauche. Quelle est sa longueur&#xa0;?</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>Vu de dessus</translation>
    </message>
    <message>
        <source>Mars never turns back at all. The Earth, on the inner track, is faster, and overtakes it.

While we pass, Mars seems to slip backward, as a slower car does against the hills.</source>
        <translation>Mars ne recule jamais. La Terre, sur la piste intérieure, va plus vite et la dépasse.

Pendant ce dépassement, Mars semble reculer, comme une voiture plus lente devant les collines.</translation>
    </message>
    <message>
        <source>Hold the Earth still</source>
        <translation>La Terre immobile</translation>
    </message>
    <message>
        <source>Now the view stays with the Earth, and the loop is there in space. Ptolemy needed a circle on a circle to draw it.

Mars is nearest at the loop&apos;s inner end, when it is opposite the Sun.</source>
        <translation>La vue suit maintenant la Terre, et la boucle est là, dans l’espace. Ptolémée avait besoin d’un cercle sur un cercle pour la tracer.

Mars est au plus près au fond de la boucle, quand elle est à l’opposé du Soleil.</translation>
    </message>
    <message>
        <source>When is the next one?</source>
        <translation>À quand la prochaine&#xa0;?</translation>
    </message>
    <message>
        <source>Press Ctrl+F, and find the next opposition of Mars. How many months after February 2027 is it?

That is how long the Earth takes to gain a whole lap. The new loop has another shape, because the orbit of Mars is tilted.</source>
        <translation>Appuyez sur Ctrl+F, et cherchez la prochaine opposition de Mars. Combien de mois après février 2027&#xa0;?

C’est le temps qu’il faut à la Terre pour gagner un tour. La nouvelle boucle a une autre forme, car l’orbite de Mars est inclinée.</translation>
    </message>
    <message>
        <source>Eclipse at Luxor</source>
        <translation>Éclipse à Louxor</translation>
    </message>
    <message>
        <source>Over six minutes of totality on 2 August 2027, from the ground and from space.</source>
        <translation>Plus de six minutes de totalité le 2 août 2027, depuis le sol et depuis l’espace.</translation>
    </message>
    <message>
        <source>A morning in Luxor</source>
        <translation>Un matin à Louxor</translation>
    </message>
    <message>
        <source>It is 2 August 2027, and the Sun is climbing over Egypt. The Moon is right beside it, but is lost in the blue, as its dark side faces us.

Drag to look around. Shift+Y takes the daylight away, and brings it back.</source>
        <translation>Nous sommes le 2 août 2027, et le Soleil monte sur l’Égypte. La Lune est juste à côté, mais perdue dans le bleu, car elle nous montre sa face sombre.

Faites glisser pour regarder autour. Maj+Y ôte la lumière du jour, et la remet.</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Premier contact</translation>
    </message>
    <message>
        <source>At 08:40 UTC the Moon touches the Sun. It needs 82 minutes to cover it, and the sky stays bright until the last few.

The Sun is 400 times as wide as the Moon, and about 400 times as far.</source>
        <translation>À 08:40 UTC, la Lune touche le Soleil. Il lui faut 82 minutes pour le couvrir, et le ciel reste clair jusqu’aux dernières.

Le Soleil est 400 fois plus large que la Lune, et environ 400 fois plus loin.</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>La totalité</translation>
    </message>
    <message>
        <source>At 10:05 UTC it is twilight at midday. Venus, Mercury and Jupiter are out, and so are the brightest stars.

Here totality lasts 6 minutes and 20 seconds, for the Moon is near the Earth and the Sun is far from it.</source>
        <translation>À 10:05 UTC, c’est le crépuscule en plein midi. Vénus, Mercure et Jupiter paraissent, ainsi que les étoiles les plus vives.

Ici la totalité dure 6 minutes et 20 secondes, car la Lune est proche de la Terre et le Soleil en est loin.</translation>
    </message>
    <message>
        <source>The shadow from space</source>
        <translation>L’ombre vue de l’espace</translation>
    </message>
    <message>
        <source>The Moon&apos;s shadow sweeps from the Atlantic to the Indian Ocean. Only between the red lines is the eclipse total.

The shadow moves east faster than the ground turns, and crosses the Earth in about three hours.</source>
        <translation>L’ombre de la Lune balaie la Terre de l’Atlantique à l’océan Indien. L’éclipse n’est totale qu’entre les lignes rouges.

L’ombre va vers l’est plus vite que le sol ne tourne, et traverse la Terre en trois heures environ.</translation>
    </message>
    <message>
        <source>And where you live?</source>
        <translation>Et chez vous&#xa0;?</translation>
    </message>
    <message>
        <source>Press Shift+U, and choose a town or type a longitude and a latitude. Then press Ctrl+F, tick the box, and find the solar eclipse there.

How much of the Sun is covered in Paris? And in Cairo, 500 km from Luxor?</source>
        <translation>Appuyez sur Maj+U, et choisissez une ville ou tapez une longitude et une latitude. Puis Ctrl+F&#xa0;: cochez la case, et cherchez-y l’éclipse de Soleil.

Quelle part du Soleil est cachée à Paris&#xa0;? Et au Caire, à 500 km de Louxor&#xa0;?</translation>
    </message>
    <message>
        <source>Launch window</source>
        <translation>Fenêtre de tir</translation>
    </message>
    <message>
        <source>Read a porkchop map, choose a date in 2028, and fly a craft from the Earth&apos;s orbit to Mars.</source>
        <translation>Lire un diagramme «&#xa0;porkchop&#xa0;», choisir une date en 2028, et mener une sonde de l’orbite terrestre à Mars.</translation>
    </message>
    <message>
        <source>A moving target</source>
        <translation>Une cible mobile</translation>
    </message>
    <message>
        <source>A craft needs some nine months to coast out to Mars, so it must aim at where Mars will be.

That works only if Mars is about 45 degrees ahead of the Earth at launch, as it is once in 26 months.</source>
        <translation>Il faut environ neuf mois à une sonde pour atteindre Mars&#xa0;: elle doit donc viser là où Mars sera.

Cela ne marche que si Mars précède la Terre d’environ 45 degrés au lancement, ce qui arrive tous les 26 mois.</translation>
    </message>
    <message>
        <source>The porkchop map</source>
        <translation>Le diagramme «&#xa0;porkchop&#xa0;»</translation>
    </message>
    <message>
        <source>Each point is a date of departure and a length of flight. Its colour is C3, the energy that the rocket must give. Click around: what does it cost to leave three months late?</source>
        <translation>Chaque point est une date de départ et une durée de vol. Sa couleur est C3, l’énergie que la fusée doit fournir. Cliquez&#xa0;: que coûte un départ trois mois trop tard&#xa0;?</translation>
    </message>
    <message>
        <source>Click in a yellow patch, and press “Fly it”. The map knows only the Sun&apos;s pull, so the burn is first corrected for the Earth, the Moon and the planets.</source>
        <translation>Cliquez dans une tache jaune, puis sur «&#xa0;En vol&#xa0;». La carte ne connaît que le Soleil&#xa0;: la manœuvre est d’abord corrigée pour la Terre, la Lune et les planètes.</translation>
    </message>
    <message>
        <source>Arrive, or fly past</source>
        <translation>S’arrêter, ou passer</translation>
    </message>
    <message>
        <source>The craft comes in too fast to stay. To keep it, press Ctrl+Z, tick “Brake into orbit” and fly again. Which patch makes the sum of the two burns less?</source>
        <translation>La sonde arrive trop vite pour rester. Pour la garder, faites Ctrl+Z, cochez «&#xa0;Freiner en orbite&#xa0;» et relancez. Quelle tache réduit la somme des deux manœuvres&#xa0;?</translation>
    </message>
    <message>
        <source>is damaged. Delete this key to take the listed state as exact.</source>
        <translation>est endommagé. Supprimez cette clé pour considérer l’état listé comme exact.</translation>
    </message>
    <message>
        <source>must have a row and a column of numbers for each parameter.</source>
        <translation>doit avoir une ligne et une colonne de nombres par paramètre.</translation>
    </message>
    <message>
        <source>the kernel is damaged: %1</source>
        <translation>le noyau est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>il est tronqué.</translation>
    </message>
    <message>
        <source>its list of segments makes no sense.</source>
        <translation>sa liste de segments n’a pas de sens.</translation>
    </message>
    <message>
        <source>this kernel is in SPICE&apos;s transfer format. Make it binary with NAIF&apos;s program tobin.</source>
        <translation>ce noyau est au format de transfert de SPICE. Rendez-le binaire avec le programme tobin du NAIF.</translation>
    </message>
    <message>
        <source>this is a SPICE kernel of the kind %1, and not an SPK, so it holds no orbits.</source>
        <translation>c’est un noyau SPICE de la sorte %1, et non un SPK&#xa0;: il ne contient pas d’orbites.</translation>
    </message>
    <message>
        <source>it was copied as text. Download it again as a binary file.</source>
        <translation>il a été copié comme du texte. Téléchargez-le de nouveau en binaire.</translation>
    </message>
    <message>
        <source>The ephemeris is too large for one file. Ask for fewer bodies, or less time.</source>
        <translation>Les éphémérides sont trop grandes pour un seul fichier. Demandez moins de corps, ou moins de temps.</translation>
    </message>
    <message>
        <source>the segment of the body %1 makes no sense.</source>
        <translation>le segment du corps %1 n’a pas de sens.</translation>
    </message>
    <message>
        <source>line %1: this is not valid XML.</source>
        <translation>ligne %1&#xa0;: ce n’est pas du XML valide.</translation>
    </message>
    <message>
        <source>The message&apos;s covariances are not read.</source>
        <translation>Les covariances du message ne sont pas lues.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>«&#xa0;%1&#xa0;» manque.</translation>
    </message>
    <message>
        <source>a state needs a time, a position and a velocity.</source>
        <translation>un état demande un instant, une position et une vitesse.</translation>
    </message>
    <message>
        <source>CCSDS orbit message</source>
        <translation>Message d’orbite CCSDS</translation>
    </message>
    <message>
        <source>Absolute magnitude</source>
        <translation>Magnitude absolue</translation>
    </message>
    <message>
        <source>Slope of the magnitude</source>
        <translation>Pente de la magnitude</translation>
    </message>
    <message>
        <source>a table has at most %1 columns.</source>
        <translation>un tableau a au plus %1 colonnes.</translation>
    </message>
    <message>
        <source>each entry of “data” must be a list of %1 values, one for each field.</source>
        <translation>chaque entrée de «&#xa0;data&#xa0;» doit être une liste de %1 valeurs, une par champ.</translation>
    </message>
    <message>
        <source>its values do not lie between the bars of the header.</source>
        <translation>ses valeurs ne sont pas entre les barres de l’en-tête.</translation>
    </message>
    <message>
        <source>this VOTable has no rows in plain text. Download it as CSV, or as a plain VOTable.</source>
        <translation>cette VOTable n’a pas de lignes en texte clair. Téléchargez-la en CSV, ou en VOTable simple.</translation>
    </message>
    <message>
        <source>The table names no law for A1, A2 and A3, so comets take that of water ice, and asteroids the inverse square.</source>
        <translation>Le tableau ne nomme aucune loi pour A1, A2 et A3&#xa0;; les comètes prennent donc celle de la glace d’eau, et les astéroïdes l’inverse du carré.</translation>
    </message>
    <message>
        <source>The star&apos;s mass is not listed, and is taken from its radius and surface gravity.</source>
        <translation>La masse de l’étoile n’est pas donnée&#xa0;; elle est déduite de son rayon et de sa gravité de surface.</translation>
    </message>
    <message>
        <source>the star&apos;s mass is unknown. Export the table with that column: st_mass, star_mass or MSTAR.</source>
        <translation>la masse de l’étoile est inconnue. Exportez le tableau avec cette colonne&#xa0;: st_mass, star_mass ou MSTAR.</translation>
    </message>
    <message>
        <source>The planets are placed by their times of transit or periastron, at %1.</source>
        <translation>Les planètes sont placées d’après leurs instants de transit ou de périastre, au %1.</translation>
    </message>
    <message>
        <source>The table gives no phases for these, so they are spread out and marked approximate: %1.</source>
        <translation>Le tableau ne donne pas de phase pour ces corps&#xa0;; ils sont donc répartis et marqués comme approximatifs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The time of transit or periastron is no whole Julian date, and is not used, for: %1.</source>
        <translation>L’instant de transit ou de périastre n’est pas une date julienne complète, et n’est pas utilisé, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table gives no inclinations, so the planets lie in the xy plane.</source>
        <translation>Le tableau ne donne aucune inclinaison&#xa0;; les planètes sont donc dans le plan xy.</translation>
    </message>
    <message>
        <source>The xy plane is the sky, and z points to the observer. Nodes are unknown, and taken as 0.</source>
        <translation>Le plan xy est le ciel, et z pointe vers l’observateur. Les nœuds sont inconnus, et pris égaux à 0.</translation>
    </message>
    <message>
        <source>No inclination is known, so %1° is taken for: %2.</source>
        <translation>Aucune inclinaison n’est connue&#xa0;; %1° est donc retenu pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The table lists these as false or retracted, so they are left out: %1.</source>
        <translation>Le tableau donne ces corps pour faux ou retirés&#xa0;; ils sont donc omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These rows name no star, and are left out: %1.</source>
        <translation>Ces lignes ne nomment aucune étoile, et sont omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>its parallax is not above 0, so its distance is unknown.</source>
        <translation>sa parallaxe n’est pas supérieure à 0&#xa0;; sa distance est donc inconnue.</translation>
    </message>
    <message>
        <source>its declination is beyond a pole.</source>
        <translation>sa déclinaison dépasse un pôle.</translation>
    </message>
    <message>
        <source>No star has a radial velocity, so 0 is taken, and all are marked approximate.</source>
        <translation>Aucune étoile n’a de vitesse radiale&#xa0;; 0 est donc retenu, et toutes sont marquées comme approximatives.</translation>
    </message>
    <message>
        <source>Stars without a radial velocity: %1. They take that of the others&apos; median motion, and are marked approximate: %2.</source>
        <translation>Étoiles sans vitesse radiale&#xa0;: %1. Elles prennent celle du mouvement médian des autres, et sont marquées comme approximatives&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Masses estimated from brightness, as for single dwarf stars: %1, from %2 to %3 solar masses.</source>
        <translation>Masses estimées d’après l’éclat, comme pour des étoiles naines simples&#xa0;: %1, de %2 à %3 masses solaires.</translation>
    </message>
    <message>
        <source>These are faint and blue, and are taken for white dwarfs of %2 solar masses: %1.</source>
        <translation>Ces étoiles sont faibles et bleues, et sont prises pour des naines blanches de %2 masses solaires&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These have neither a mass nor a G magnitude, and are given %2 solar masses: %1.</source>
        <translation>Ces étoiles n’ont ni masse ni magnitude G, et reçoivent %2 masses solaires&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Distances are 1 / parallax, from the Sun, so their errors stretch a cluster along the line of sight. The Galaxy&apos;s tide is left out.</source>
        <translation>Les distances valent 1 / parallaxe, depuis le Soleil&#xa0;; leurs erreurs étirent donc un amas le long de la ligne de visée. La marée de la Galaxie est omise.</translation>
    </message>
    <message>
        <source>Stars of the Gaia archive</source>
        <translation>Étoiles de l’archive Gaia</translation>
    </message>
    <message>
        <source>These are mean elements, so each state is that of SGP4 at its epoch, good to about a kilometre.</source>
        <translation>Ce sont des éléments moyens&#xa0;; chaque état est donc celui de SGP4 à son époque, juste à un kilomètre près environ.</translation>
    </message>
    <message>
        <source>these elements are for another theory than SGP4, or another frame than TEME.</source>
        <translation>ces éléments relèvent d’une autre théorie que SGP4, ou d’un autre repère que TEME.</translation>
    </message>
    <message>
        <source>the figures of “%1” are not in their columns. Were its blanks changed?</source>
        <translation>les nombres de «&#xa0;%1&#xa0;» ne sont pas dans leurs colonnes. Ses espaces ont-ils été modifiés&#xa0;?</translation>
    </message>
    <message>
        <source>the checksum of “%1” should be %2, so a figure has been changed.</source>
        <translation>la somme de contrôle de «&#xa0;%1&#xa0;» devrait être %2&#xa0;; un chiffre a donc été modifié.</translation>
    </message>
    <message>
        <source>its two lines are of different satellites.</source>
        <translation>ses deux lignes concernent des satellites différents.</translation>
    </message>
    <message>
        <source>Mean elements of satellites (CCSDS OMM)</source>
        <translation>Éléments moyens de satellites (CCSDS OMM)</translation>
    </message>
    <message>
        <source>Two-line elements</source>
        <translation>Éléments à deux lignes</translation>
    </message>
    <message>
        <source>the other line of this set is missing.</source>
        <translation>l’autre ligne de ce jeu manque.</translation>
    </message>
    <message>
        <source>it has no name.</source>
        <translation>il n’a pas de nom.</translation>
    </message>
    <message>
        <source>MPC list of orbits</source>
        <translation>Liste d’orbites du MPC</translation>
    </message>
    <message>
        <source>its matrix is not positive definite.</source>
        <translation>sa matrice n’est pas définie positive.</translation>
    </message>
    <message>
        <source>The covariance is left out: %1</source>
        <translation>La covariance est omise&#xa0;: %1</translation>
    </message>
    <message>
        <source>The orbit was fitted with terms that Orrery cannot apply, and leaves out: %1.</source>
        <translation>L’orbite a été ajustée avec des termes qu’Orrery ne peut appliquer, et qu’il omet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it is not a whole matrix. Ask the service for cov=mat.</source>
        <translation>ce n’est pas une matrice complète. Demandez cov=mat au service.</translation>
    </message>
    <message>
        <source>the frame “%1” is not supported.</source>
        <translation>le repère «&#xa0;%1&#xa0;» n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>Orbit from JPL&apos;s small-body service</source>
        <translation>Orbite du service des petits corps du JPL</translation>
    </message>
    <message>
        <source>Orbit from the MPC</source>
        <translation>Orbite du MPC</translation>
    </message>
    <message>
        <source>these mean elements describe no orbit above the ground.</source>
        <translation>ces éléments moyens ne décrivent aucune orbite au-dessus du sol.</translation>
    </message>
    <message>
        <source>the time system “%1” is not supported. Use UTC, TAI, GPS, TT or TDB.</source>
        <translation>l’échelle de temps «&#xa0;%1&#xa0;» n’est pas prise en charge. Utilisez UTC, TAI, GPS, TT ou TDB.</translation>
    </message>
    <message>
        <source>the frame “%1” is not supported. Use an inertial one: EME2000, ICRF, GCRF, TEME, TOD or MOD.</source>
        <translation>le repère «&#xa0;%1&#xa0;» n’est pas pris en charge. Utilisez un repère inertiel&#xa0;: EME2000, ICRF, GCRF, TEME, TOD ou MOD.</translation>
    </message>
    <message>
        <source>Unless you add them, the run leaves out air drag, radiation pressure, manoeuvres, and the Earth&apos;s field beyond J2. A low orbit then drifts by kilometres a day.</source>
        <translation>À moins que vous ne les ajoutiez, le calcul omet la traînée de l’air, la pression de radiation, les manœuvres et le champ terrestre au-delà de J2. Une orbite basse dérive alors de plusieurs kilomètres par jour.</translation>
    </message>
    <message>
        <source>%1 (type %2, frame %3)</source>
        <translation>%1 (type %2, repère %3)</translation>
    </message>
    <message>
        <source>Only segments of types 1, 2, 3, 13 and 21, in J2000 or its ecliptic, can be read. Left out: %1.</source>
        <translation>Seuls les segments des types 1, 2, 3, 13 et 21, dans J2000 ou son écliptique, sont lisibles. Omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>SPICE kernel (SPK)</source>
        <translation>Noyau SPICE (SPK)</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>entrée %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a system can be chosen only from a catalogue of exoplanets.</source>
        <translation>un système ne peut être choisi que dans un catalogue d’exoplanètes.</translation>
    </message>
    <message>
        <source>This is a trajectory, so only the rows of its last time are used: %1.</source>
        <translation>Il s’agit d’une trajectoire&#xa0;; seules les lignes de son dernier instant sont utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These have no row at that time, and are left out: %1.</source>
        <translation>Ces corps n’ont pas de ligne à cet instant, et sont omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Orrery looked for a header that names x and y, or an orbit&apos;s a or q, and for the formats of JPL, the MPC, the exoplanet catalogues, Gaia, CCSDS, two-line elements, Mercury6 and Swift.</source>
        <translation>Orrery a cherché un en-tête qui nomme x et y, ou le a ou le q d’une orbite, ainsi que les formats du JPL, du MPC, des catalogues d’exoplanètes, de Gaia, du CCSDS, des éléments à deux lignes, de Mercury6 et de Swift.</translation>
    </message>
    <message>
        <source>this seems to be a %1 file, which Orrery does not read. Save its table as CSV.</source>
        <translation>cela semble être un fichier %1, qu’Orrery ne lit pas. Enregistrez son tableau en CSV.</translation>
    </message>
    <message>
        <source>this seems to be a list of observations on the sky, and not of orbits. An orbit has to be fitted to them.</source>
        <translation>cela semble être une liste d’observations sur le ciel, et non d’orbites. Il faut leur ajuster une orbite.</translation>
    </message>
    <message>
        <source>this seems to be a web page, perhaps saved in place of a download. Save the table itself, or paste its cells.</source>
        <translation>cela semble être une page web, peut-être enregistrée à la place d’un téléchargement. Enregistrez le tableau lui-même, ou collez ses cellules.</translation>
    </message>
    <message>
        <source>this seems to be XML, but is neither a VOTable nor an orbit message of CCSDS.</source>
        <translation>cela semble être du XML, mais ni une VOTable ni un message d’orbite du CCSDS.</translation>
    </message>
    <message>
        <source>this seems to be JSON with other text above it. Delete that text.</source>
        <translation>cela semble être du JSON précédé d’un autre texte. Supprimez ce texte.</translation>
    </message>
    <message>
        <source>this seems to be a text kernel of SPICE, which holds constants and no orbits.</source>
        <translation>cela semble être un noyau texte de SPICE, qui contient des constantes et aucune orbite.</translation>
    </message>
    <message>
        <source>this seems to be from Horizons, but it has no rows between $$SOE and $$EOE.</source>
        <translation>cela semble venir de Horizons, mais sans lignes entre $$SOE et $$EOE.</translation>
    </message>
    <message>
        <source>this seems to be a service&apos;s message, and holds no orbit: %1</source>
        <translation>cela semble être le message d’un service, sans aucune orbite&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is JSON with the keys: %1. Orrery looked for a list of rows, and for the replies of JPL&apos;s services, the MPC and the solar-system API.</source>
        <translation>c’est du JSON avec les clés&#xa0;: %1. Orrery a cherché une liste de lignes, ainsi que les réponses des services du JPL, du MPC et de l’API du système solaire.</translation>
    </message>
    <message>
        <source>Say what the columns hold: in the preview, or with --columns, as in --columns mass,x,y,z,vx,vy,vz.</source>
        <translation>Indiquez ce que contiennent les colonnes&#xa0;: dans l’aperçu, ou avec --columns, comme dans --columns mass,x,y,z,vx,vy,vz.</translation>
    </message>
    <message>
        <source>this seems to be text with no table of numbers.</source>
        <translation>cela semble être un texte sans tableau de nombres.</translation>
    </message>
    <message>
        <source>this seems to be a table of %1 columns with no header row.</source>
        <translation>cela semble être un tableau de %1 colonnes sans ligne d’en-tête.</translation>
    </message>
    <message>
        <source>this seems to be a table of places on the sky. To be read as stars, it needs the columns ra, dec, parallax, pmra and pmdec.</source>
        <translation>cela semble être un tableau de positions sur le ciel. Pour être lu comme des étoiles, il lui faut les colonnes ra, dec, parallax, pmra et pmdec.</translation>
    </message>
    <message>
        <source>this seems to be a table of: %1. None of those places a body.</source>
        <translation>cela semble être un tableau de&#xa0;: %1. Rien de cela ne place un corps.</translation>
    </message>
    <message>
        <source>“run”, or the name of a plot of the lab or of the scan.</source>
        <translation>« run », ou le nom d’un graphique du labo ou du balayage.</translation>
    </message>
    <message>
        <source>What is plotted, with spaces in between. Left out, it is as the view says.</source>
        <translation>Les grandeurs tracées, séparées par des espaces. Par défaut, celles de la vue.</translation>
    </message>
    <message>
        <source>The bodies that are plotted. Left out, they are the selected ones.</source>
        <translation>Les corps tracés. Par défaut, ceux qui sont sélectionnés.</translation>
    </message>
    <message>
        <source>The body that they are measured from, in place of their parents.</source>
        <translation>Le corps depuis lequel ils sont mesurés, au lieu de leurs parents.</translation>
    </message>
    <message>
        <source>The names of the curves that are not drawn.</source>
        <translation>Les noms des courbes qui ne sont pas tracées.</translation>
    </message>
    <message>
        <source>The line and colour of single curves, each as in “dashed #0072b2 Mars”.</source>
        <translation>Le trait et la couleur de certaines courbes, comme « dashed #0072b2 Mars ».</translation>
    </message>
    <message>
        <source>Takes the place of the axis&apos;s own label.</source>
        <translation>Remplace le libellé de l’axe.</translation>
    </message>
    <message>
        <source>A number, with or without a unit.</source>
        <translation>Un nombre, avec ou sans unité.</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmique</translation>
    </message>
    <message>
        <source>It stands above the plot.</source>
        <translation>Il figure au-dessus du graphique.</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>Libellé de x</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>Libellé de y</translation>
    </message>
    <message>
        <source>Right label</source>
        <translation>Libellé de droite</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x de</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x à</translation>
    </message>
    <message>
        <source>y from</source>
        <translation>y de</translation>
    </message>
    <message>
        <source>y to</source>
        <translation>y à</translation>
    </message>
    <message>
        <source>x scale</source>
        <translation>Échelle de x</translation>
    </message>
    <message>
        <source>y scale</source>
        <translation>Échelle de y</translation>
    </message>
    <message>
        <source>Of the exported figure.</source>
        <translation>De la figure exportée.</translation>
    </message>
    <message>
        <source>Width (cm)</source>
        <translation>Largeur (cm)</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>Hauteur (cm)</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>The name of an installed font.</source>
        <translation>Le nom d’une police installée.</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Taille de police (pt)</translation>
    </message>
    <message>
        <source>Line width (pt)</source>
        <translation>Épaisseur du trait (pt)</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Varied lines stay apart in black and white.</source>
        <translation>Des traits variés se distinguent en noir et blanc.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continu</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variés</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Where the curves are named.</source>
        <translation>L’endroit où les courbes sont nommées.</translation>
    </message>
    <message>
        <source>Beside the plot</source>
        <translation>À côté du graphique</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Draws a faint line at each tick.</source>
        <translation>Trace une ligne pâle à chaque graduation.</translation>
    </message>
    <message>
        <source>What happens when two bodies touch. Automatic merges them, unless gravity is softened.</source>
        <translation>Ce qui arrive quand deux corps se touchent. Automatique les fusionne, sauf si la gravité est adoucie.</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>Au-delà de</translation>
    </message>
    <message>
        <source>Lists any body, bound or not, that passes this distance from the barycentre. 0 lists none.</source>
        <translation>Liste tout corps, lié ou non, qui dépasse cette distance au barycentre. 0 n’en liste aucun.</translation>
    </message>
    <message>
        <source>The direction toward an observer. Lists each body&apos;s passes across the disc of one that it orbits.</source>
        <translation>La direction d’un observateur. Liste les passages de chaque corps devant le disque d’un corps qu’il orbite.</translation>
    </message>
    <message>
        <source>The event is always listed. The run can also stop there, or remove the lighter body.</source>
        <translation>L’événement est toujours listé. Le calcul peut aussi s’y arrêter, ou retirer le corps le plus léger.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>On an approach</source>
        <translation>Lors d’une approche</translation>
    </message>
    <message>
        <source>On a collision</source>
        <translation>Lors d’une collision</translation>
    </message>
    <message>
        <source>On an escape</source>
        <translation>Lors d’une évasion</translation>
    </message>
    <message>
        <source>On going beyond</source>
        <translation>Lors d’un dépassement</translation>
    </message>
    <message>
        <source>On a transit</source>
        <translation>Lors d’un transit</translation>
    </message>
    <message>
        <source>With it, the torques of tides and of J2 change the spin.</source>
        <translation>S’il est donné, les couples des marées et de J2 modifient la rotation.</translation>
    </message>
    <message>
        <source>H, from which a minor planet&apos;s brightness is found.</source>
        <translation>H, d’où l’on tire l’éclat d’une petite planète.</translation>
    </message>
    <message>
        <source>G, which says how the brightness falls with the phase angle.</source>
        <translation>G, qui dit comment l’éclat baisse avec l’angle de phase.</translation>
    </message>
    <message>
        <source>Date in the view</source>
        <translation>Date dans la vue</translation>
    </message>
    <message>
        <source>Writes the date or time on the view, and so on pictures and video.</source>
        <translation>Écrit la date ou le temps sur la vue, et donc sur les images et la vidéo.</translation>
    </message>
    <message>
        <source>Error halos</source>
        <translation>Halos d’erreur</translation>
    </message>
    <message>
        <source>Draws a ring about each body, as wide as the estimate of its error.</source>
        <translation>Trace autour de chaque corps un cercle aussi large que son erreur estimée.</translation>
    </message>
    <message>
        <source>The 9,096 stars of the Bright Star Catalogue.</source>
        <translation>Les 9 096 étoiles du Bright Star Catalogue.</translation>
    </message>
    <message>
        <source>The keys of the table&apos;s columns, with spaces in between.</source>
        <translation>Les clés des colonnes du tableau, séparées par des espaces.</translation>
    </message>
    <message>
        <source>Shown units</source>
        <translation>Unités affichées</translation>
    </message>
    <message>
        <source>Of length, speed, mass and time in the table and the plots, as in “au km/s Mearth d”.</source>
        <translation>De longueur, vitesse, masse et temps dans le tableau et les graphiques, comme « au km/s Mearth d ».</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizon</translation>
    </message>
    <message>
        <source>Without it, the sky is seen from the body&apos;s centre, and the stars stand still.</source>
        <translation>Sans lui, le ciel est vu du centre du corps, et les étoiles restent immobiles.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Lumière du jour</translation>
    </message>
    <message>
        <source>The Earth&apos;s air turns the sky blue by day, and hides the stars.</source>
        <translation>L’air de la Terre rend le ciel bleu le jour, et cache les étoiles.</translation>
    </message>
    <message>
        <source>Star names</source>
        <translation>Noms des étoiles</translation>
    </message>
    <message>
        <source>Names the brighter stars in the view from a surface.</source>
        <translation>Nomme les étoiles brillantes dans la vue depuis une surface.</translation>
    </message>
    <message>
        <source>Constellations</source>
        <translation>Constellations</translation>
    </message>
    <message>
        <source>Draws their figures and names in the view from a surface.</source>
        <translation>Trace leurs figures et leurs noms dans la vue depuis une surface.</translation>
    </message>
    <message>
        <source>Ecliptic</source>
        <translation>Écliptique</translation>
    </message>
    <message>
        <source>Draws the plane of the orbit that you ride on across the sky.</source>
        <translation>Trace dans le ciel le plan de l’orbite qui vous porte.</translation>
    </message>
    <message>
        <source>Sky grid</source>
        <translation>Grille céleste</translation>
    </message>
    <message>
        <source>The coordinates that are drawn on the sky.</source>
        <translation>Les coordonnées tracées dans le ciel.</translation>
    </message>
    <message>
        <source>Right ascension and declination</source>
        <translation>Ascension droite et déclinaison</translation>
    </message>
    <message>
        <source>Azimuth and elevation</source>
        <translation>Azimut et hauteur</translation>
    </message>
    <message>
        <source>Path against the stars</source>
        <translation>Chemin parmi les étoiles</translation>
    </message>
    <message>
        <source>Draws this much of the selected body&apos;s path on the sky, with dates.</source>
        <translation>Trace sur cette durée le chemin du corps sélectionné dans le ciel, avec des dates.</translation>
    </message>
    <message>
        <source>Eclipse track</source>
        <translation>Tracé de l’éclipse</translation>
    </message>
    <message>
        <source>During an eclipse, draws where the moon&apos;s shadow passes over its planet.</source>
        <translation>Pendant une éclipse, trace le passage de l’ombre de la lune sur sa planète.</translation>
    </message>
    <message>
        <source>IAS15 in extended precision</source>
        <translation>IAS15 en précision étendue</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>Bord intérieur</translation>
    </message>
    <message>
        <source>The semi-major axis at which inward migration stops.</source>
        <translation>Le demi-grand axe auquel la migration vers l’intérieur s’arrête.</translation>
    </message>
    <message>
        <source>Width of the edge</source>
        <translation>Largeur du bord</translation>
    </message>
    <message>
        <source>Migration turns outward within this distance of the edge. 0 takes a twentieth of its radius.</source>
        <translation>La migration s’inverse à moins de cette distance du bord. 0 prend un vingtième de son rayon.</translation>
    </message>
    <message>
        <source>Changes the size, eccentricity and tilt of bound orbits, as a disc does.</source>
        <translation>Modifie la taille, l’excentricité et l’inclinaison des orbites liées, comme le fait un disque.</translation>
    </message>
    <message>
        <source>Time scale of i</source>
        <translation>Échelle de temps de i</translation>
    </message>
    <message>
        <source>The inclination to the xy plane goes as exp(t / τ). A negative time damps it.</source>
        <translation>L’inclinaison sur le plan xy varie comme exp(t / τ). Un temps négatif l’amortit.</translation>
    </message>
    <message>
        <source>What stays the same while e is damped.</source>
        <translation>Ce qui reste constant pendant l’amortissement de e.</translation>
    </message>
    <message>
        <source>The semi-major axis</source>
        <translation>Le demi-grand axe</translation>
    </message>
    <message>
        <source>The angular momentum (Papaloizou and Larwood)</source>
        <translation>Le moment cinétique (Papaloizou et Larwood)</translation>
    </message>
    <message>
        <source>Type I migration</source>
        <translation>Migration de type I</translation>
    </message>
    <message>
        <source>The migration and damping of small planets in a disc of gas that lies in the xy plane.</source>
        <translation>La migration et l’amortissement de petites planètes dans un disque de gaz situé dans le plan xy.</translation>
    </message>
    <message>
        <source>Surface density</source>
        <translation>Densité de surface</translation>
    </message>
    <message>
        <source>Of the disc, at the reference radius.</source>
        <translation>Celle du disque, au rayon de référence.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Rapport d’aspect</translation>
    </message>
    <message>
        <source>The disc&apos;s scale height over its radius, at the reference radius.</source>
        <translation>L’échelle de hauteur du disque divisée par son rayon, au rayon de référence.</translation>
    </message>
    <message>
        <source>Reference radius</source>
        <translation>Rayon de référence</translation>
    </message>
    <message>
        <source>Where the density and the aspect ratio are given.</source>
        <translation>Là où sont donnés la densité et le rapport d’aspect.</translation>
    </message>
    <message>
        <source>Density slope</source>
        <translation>Pente de la densité</translation>
    </message>
    <message>
        <source>The density falls as the radius to this power.</source>
        <translation>La densité décroît comme le rayon à cette puissance.</translation>
    </message>
    <message>
        <source>Flaring</source>
        <translation>Évasement</translation>
    </message>
    <message>
        <source>The aspect ratio grows as the radius to this power.</source>
        <translation>Le rapport d’aspect croît comme le rayon à cette puissance.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation propre</translation>
    </message>
    <message>
        <source>“%1” is locked, but orbits nothing.</source>
        <translation>« %1 » est en rotation synchrone, mais n’orbite autour de rien.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the elements %1 contradict each other. Leave one out.</source>
        <translation>les éléments %1 se contredisent. Retirez-en un.</translation>
    </message>
    <message>
        <source>e cos ω</source>
        <translation>e cos ω</translation>
    </message>
    <message>
        <source>The eccentricity times the cosine of the argument of periapsis.</source>
        <translation>L’excentricité multipliée par le cosinus de l’argument du périastre.</translation>
    </message>
    <message>
        <source>e sin ω</source>
        <translation>e sin ω</translation>
    </message>
    <message>
        <source>The eccentricity times the sine of the argument of periapsis.</source>
        <translation>L’excentricité multipliée par le sinus de l’argument du périastre.</translation>
    </message>
    <message>
        <source>The ascending node plus the argument of periapsis.</source>
        <translation>Le nœud ascendant plus l’argument du périastre.</translation>
    </message>
    <message>
        <source>Time of transit</source>
        <translation>Instant du transit</translation>
    </message>
    <message>
        <source>When the body passes in front of what it orbits, seen from events.transit.</source>
        <translation>L’instant où le corps passe devant celui autour duquel il orbite, vu depuis events.transit.</translation>
    </message>
    <message>
        <source>The longitude of periapsis plus the mean anomaly.</source>
        <translation>La longitude du périastre plus l’anomalie moyenne.</translation>
    </message>
    <message>
        <source>a time of transit “t0” needs the direction to the observer, in “events.transit”.</source>
        <translation>un instant de transit «&#xa0;t0&#xa0;» demande la direction de l’observateur, dans «&#xa0;events.transit&#xa0;».</translation>
    </message>
    <message>
        <source>this orbit never passes in front of its focus, so it has no time of transit “t0”.</source>
        <translation>cette orbite ne passe jamais devant son foyer, et n’a donc pas d’instant de transit «&#xa0;t0&#xa0;».</translation>
    </message>
    <message>
        <source>The links are too viscous for this step, and act with %1% of their viscosity. A step of %2 gives them all of it, as does the method implicit.</source>
        <translation>Les liens sont trop visqueux pour ce pas, et n’agissent qu’avec %1 % de leur viscosité. Un pas de %2 la leur rend tout entière, de même que la méthode implicit.</translation>
    </message>
    <message>
        <source>%1 goes beyond %2</source>
        <translation>%1 dépasse %2</translation>
    </message>
    <message>
        <source>These bodies stand for a smooth distribution, so no single path is meant to be right. Statistics of the whole, such as its density and its spread of speeds, hold for as long as the energy does.</source>
        <translation>Ces corps représentent une distribution continue : aucune trajectoire n’est censée être exacte. Les statistiques d’ensemble, comme la densité et la dispersion des vitesses, restent valables tant que l’énergie se conserve.</translation>
    </message>
    <message>
        <source>Estimated error, with what chaos has made of it: %1 of an orbit, for %2.</source>
        <translation>Erreur estimée, effets du chaos compris : %1 d’une orbite, pour %2.</translation>
    </message>
    <message>
        <source>From about %1, the position of %2 cannot be trusted: it may be off by over a hundredth of its orbit.</source>
        <translation>À partir de %1 environ, la position de %2 n’est plus fiable : l’écart peut dépasser un centième de son orbite.</translation>
    </message>
    <message>
        <source>Other bodies that are as far off by now: %1.</source>
        <translation>Autres corps déjà aussi éloignés : %1.</translation>
    </message>
    <message>
        <source>From about %1, single paths cannot be trusted, as is usual among many bodies or under softening. The first to go was that of %2. Statistics of the whole, such as its density and its spread of speeds, hold for as long as the energy does.</source>
        <translation>À partir de %1 environ, les trajectoires individuelles ne sont plus fiables, comme il est courant avec de nombreux corps ou un adoucissement. La première perdue est celle de %2. Les statistiques d’ensemble, comme la densité et la dispersion des vitesses, restent valables tant que l’énergie se conserve.</translation>
    </message>
    <message>
        <source>Approaches between two bodies without mass are not listed, as there are over %1 such bodies.</source>
        <translation>Les approches entre deux corps sans masse ne sont pas listées, car il y en a plus de %1.</translation>
    </message>
    <message>
        <source>The covariance of “%1” names %2, which is not one of its numbers.</source>
        <translation>La covariance de «&#xa0;%1&#xa0;» nomme %2, qui n’est pas l’un de ses nombres.</translation>
    </message>
    <message>
        <source>The covariance of “%1” is for %2. Run the scenario to that time and save it, or say what to scatter.</source>
        <translation>La covariance de «&#xa0;%1&#xa0;» vaut pour %2. Calculez le scénario jusqu’à cet instant et enregistrez-le, ou dites quoi disperser.</translation>
    </message>
    <message>
        <source>Clones take at most %1 parameters from covariances.</source>
        <translation>Les clones prennent au plus %1 paramètres dans les covariances.</translation>
    </message>
    <message>
        <source>Horizons was asked for “%1”, and answered for “%2”.</source>
        <translation>Horizons, interrogé sur «&#xa0;%1&#xa0;», a répondu pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Name an asteroid or a comet.</source>
        <translation>Nommez un astéroïde ou une comète.</translation>
    </message>
    <message>
        <source>“%1” could mean any of these: %2. Ask again by number or designation.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner&#xa0;: %2. Redemandez par numéro ou par désignation.</translation>
    </message>
    <message>
        <source>JPL&apos;s small-body service gives no orbit for “%1”: %2</source>
        <translation>Le service des petits corps du JPL ne donne aucune orbite pour «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The reply of JPL&apos;s small-body service is malformed (status %1).</source>
        <translation>La réponse du service des petits corps du JPL est mal formée (statut %1).</translation>
    </message>
    <message>
        <source>Rising, setting and twilight need a site on a surface.</source>
        <translation>Le lever, le coucher et le crépuscule demandent un site sur une surface.</translation>
    </message>
    <message>
        <source>An almanac takes at most %1 bodies.</source>
        <translation>Un almanach accepte au plus %1 corps.</translation>
    </message>
    <message>
        <source>The span is too long for an almanac. Ask for it in parts.</source>
        <translation>La période est trop longue pour un almanach. Demandez-la en plusieurs fois.</translation>
    </message>
    <message>
        <source>There is none before %1.</source>
        <translation>Il n’y en a pas avant %1.</translation>
    </message>
    <message>
        <source>The run ends at %1.</source>
        <translation>Le calcul s’arrête à %1.</translation>
    </message>
    <message>
        <source>This needs a scenario of bodies, and not a cloth.</source>
        <translation>Il faut un scénario de corps, et non un tissu.</translation>
    </message>
    <message>
        <source>The run cannot be trusted at %1: “%2” may be off by %3 of its orbit. Ask for a nearer date, or choose a more accurate method.</source>
        <translation>Le calcul n’est pas fiable à %1&#xa0;: «&#xa0;%2&#xa0;» peut être décalé de %3 de son orbite. Demandez une date plus proche, ou choisissez une méthode plus précise.</translation>
    </message>
    <message>
        <source>%1 is too far from the scenario&apos;s start.</source>
        <translation>%1 est trop loin du début du scénario.</translation>
    </message>
    <message>
        <source>An ephemeris file needs bodies, real units, and a run that takes some time.</source>
        <translation>Un fichier d’éphémérides demande des corps, des unités réelles et un calcul d’une certaine durée.</translation>
    </message>
    <message>
        <source>Which way the Earth faces at %1 is not known. Look from its centre, the site 500.</source>
        <translation>L’orientation de la Terre à %1 est inconnue. Observez depuis son centre, le site 500.</translation>
    </message>
    <message>
        <source>A transfer joins two bodies that orbit the same third. “%1” and “%2” do not.</source>
        <translation>Un transfert relie deux corps en orbite autour d’un même troisième. Ce n’est pas le cas de «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No transfer is possible in this range.</source>
        <translation>Aucun transfert n’est possible dans cet intervalle.</translation>
    </message>
    <message>
        <source>Each range must run from less to more, and a flight must take some time.</source>
        <translation>Chaque intervalle doit être croissant, et un vol doit avoir une durée.</translation>
    </message>
    <message>
        <source>The map would have %1 cells, and the limit is %2. Take a longer step.</source>
        <translation>La carte aurait %1 cases, et la limite est %2. Prenez un pas plus long.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>--stop is before --start.</source>
        <translation>--stop est avant --start.</translation>
    </message>
    <message>
        <source>Give either --at, or --start, --stop and --every.</source>
        <translation>Donnez soit --at, soit --start, --stop et --every.</translation>
    </message>
    <message>
        <source>That would be over %1 rows. Ask for them in parts.</source>
        <translation>Cela ferait plus de %1 lignes. Demandez-les en plusieurs fois.</translation>
    </message>
    <message>
        <source>“%1” is lost in a collision, so its later rows are empty.</source>
        <translation>«&#xa0;%1&#xa0;» disparaît dans une collision, donc ses lignes suivantes sont vides.</translation>
    </message>
    <message>
        <source>The cheapest transfer is at the edge of the map, so a wider range may hold a cheaper one.</source>
        <translation>Le transfert le moins coûteux est au bord de la carte&#xa0;: un intervalle plus large en contient peut-être un meilleur.</translation>
    </message>
    <message>
        <source>“%1” is a place on the Earth, which this scenario lacks. Name one of its bodies, or write LONGITUDE,LATITUDE,HEIGHT@BODY.</source>
        <translation>«&#xa0;%1&#xa0;» est un lieu sur la Terre, absente de ce scénario. Nommez un de ses corps, ou écrivez LONGITUDE,LATITUDE,ALTITUDE@CORPS.</translation>
    </message>
    <message>
        <source>the observatory “%1” (%2) moves, so its code gives no place. Add it to the scenario as a body, and name that.</source>
        <translation>l’observatoire «&#xa0;%1&#xa0;» (%2) se déplace, donc son code ne donne aucun lieu. Ajoutez-le au scénario comme corps, et nommez celui-ci.</translation>
    </message>
    <message>
        <source>“%1” is not LONGITUDE,LATITUDE,HEIGHT: degrees east up to 360, degrees north up to 90, and metres.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas LONGITUDE,LATITUDE,ALTITUDE&#xa0;: degrés est jusqu’à 360, degrés nord jusqu’à 90, et mètres.</translation>
    </message>
    <message>
        <source>“%1” is no site. Give an observatory&apos;s code such as 568, a town such as Paris, LONGITUDE,LATITUDE,HEIGHT, or the name of a body.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un site. Donnez un code d’observatoire comme 568, une ville comme Paris, LONGITUDE,LATITUDE,ALTITUDE, ou le nom d’un corps.</translation>
    </message>
    <message>
        <source>Solar eclipse</source>
        <translation>Éclipse de Soleil</translation>
    </message>
    <message>
        <source>Solar eclipse begins</source>
        <translation>Début de l’éclipse de Soleil</translation>
    </message>
    <message>
        <source>Solar eclipse ends</source>
        <translation>Fin de l’éclipse de Soleil</translation>
    </message>
    <message>
        <source>Totality begins</source>
        <translation>Début de la totalité</translation>
    </message>
    <message>
        <source>Totality ends</source>
        <translation>Fin de la totalité</translation>
    </message>
    <message>
        <source>Annularity begins</source>
        <translation>Début de la phase annulaire</translation>
    </message>
    <message>
        <source>Annularity ends</source>
        <translation>Fin de la phase annulaire</translation>
    </message>
    <message>
        <source>Lunar eclipse</source>
        <translation>Éclipse de Lune</translation>
    </message>
    <message>
        <source>Enters the penumbra</source>
        <translation>Entrée dans la pénombre</translation>
    </message>
    <message>
        <source>Leaves the penumbra</source>
        <translation>Sortie de la pénombre</translation>
    </message>
    <message>
        <source>Enters the umbra</source>
        <translation>Entrée dans l’ombre</translation>
    </message>
    <message>
        <source>Leaves the umbra</source>
        <translation>Sortie de l’ombre</translation>
    </message>
    <message>
        <source>Lunar totality begins</source>
        <translation>Début de la totalité lunaire</translation>
    </message>
    <message>
        <source>Lunar totality ends</source>
        <translation>Fin de la totalité lunaire</translation>
    </message>
    <message>
        <source>Transit across a disc</source>
        <translation>Transit devant un disque</translation>
    </message>
    <message>
        <source>Transit begins</source>
        <translation>Début du transit</translation>
    </message>
    <message>
        <source>Transit ends</source>
        <translation>Fin du transit</translation>
    </message>
    <message>
        <source>Occultation</source>
        <translation>Occultation</translation>
    </message>
    <message>
        <source>Occultation begins</source>
        <translation>Début de l’occultation</translation>
    </message>
    <message>
        <source>Occultation ends</source>
        <translation>Fin de l’occultation</translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation>Opposition</translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation>Conjonction</translation>
    </message>
    <message>
        <source>Greatest elongation</source>
        <translation>Plus grande élongation</translation>
    </message>
    <message>
        <source>Stationary point</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Coucher</translation>
    </message>
    <message>
        <source>Astronomical dawn</source>
        <translation>Aube astronomique</translation>
    </message>
    <message>
        <source>Astronomical dusk</source>
        <translation>Fin du crépuscule astronomique</translation>
    </message>
    <message>
        <source>“%1” is no kind of event. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une sorte de phénomène. %2</translation>
    </message>
    <message>
        <source>total</source>
        <translation>totale</translation>
    </message>
    <message>
        <source>annular</source>
        <translation>annulaire</translation>
    </message>
    <message>
        <source>annular and total</source>
        <translation>annulaire et totale</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partielle</translation>
    </message>
    <message>
        <source>penumbral</source>
        <translation>par la pénombre</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>inférieure</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>supérieure</translation>
    </message>
    <message>
        <source>to the east</source>
        <translation>à l’est</translation>
    </message>
    <message>
        <source>to the west</source>
        <translation>à l’ouest</translation>
    </message>
    <message>
        <source>turning backward</source>
        <translation>début de la rétrogradation</translation>
    </message>
    <message>
        <source>turning forward</source>
        <translation>fin de la rétrogradation</translation>
    </message>
    <message>
        <source>The cheapest transfer leaves at %1 and arrives at %2.</source>
        <translation>Le transfert le moins coûteux part à %1 et arrive à %2.</translation>
    </message>
    <message>
        <source>C3 %1, arriving at %2</source>
        <translation>C3 %1, arrivée à %2</translation>
    </message>
    <message>
        <source>Before %1 the Earth&apos;s rotation is extrapolated, and times of day may be off by many minutes.</source>
        <translation>Avant le %1, la rotation de la Terre est extrapolée, et les heures peuvent être fausses de bien des minutes.</translation>
    </message>
    <message>
        <source>After %1 the Earth&apos;s rotation is extrapolated, and no more leap seconds are assumed. Each second of error moves azimuth and elevation by up to 15 arcseconds.</source>
        <translation>Après le %1, la rotation de la Terre est extrapolée, sans nouvelle seconde intercalaire. Chaque seconde d’erreur déplace l’azimut et la hauteur de 15 secondes d’arc au plus.</translation>
    </message>
    <message>
        <source>Times before 1962 are UT1, from the historical record of the Earth&apos;s rotation.</source>
        <translation>Les heures avant 1962 sont en UT1, d’après l’histoire de la rotation de la Terre.</translation>
    </message>
    <message>
        <source>A pass at %1 from its centre would hit “%2”.</source>
        <translation>Un passage à %1 de son centre heurterait «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot hold an orbit %2 from its centre.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas retenir une orbite à %2 de son centre.</translation>
    </message>
    <message>
        <source>The burn could not be corrected to bring the craft to “%1”. Try other dates, or a more accurate method.</source>
        <translation>La manœuvre n’a pas pu être corrigée pour mener la sonde à «&#xa0;%1&#xa0;». Essayez d’autres dates, ou une méthode plus précise.</translation>
    </message>
    <message>
        <source>Burn at departure: %1</source>
        <translation>Manœuvre au départ&#xa0;: %1</translation>
    </message>
    <message>
        <source>Escape: %1</source>
        <translation>Évasion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Approach: %1</source>
        <translation>Approche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Burn at arrival: %1</source>
        <translation>Manœuvre à l’arrivée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Miss: %1. Corrections: %2</source>
        <translation>Écart&#xa0;: %1. Corrections&#xa0;: %2</translation>
    </message>
    <message>
        <source>C3 %1, %2 at infinity, periapsis %3</source>
        <translation>C3 %1, %2 à l’infini, périapside %3</translation>
    </message>
    <message>
        <source>is not a number by which a run can be differentiated.</source>
        <translation>n’est pas un nombre par rapport auquel un calcul peut être dérivé.</translation>
    </message>
    <message>
        <source>is 0, which stands for “%1”. Give it a value first.</source>
        <translation>vaut 0, ce qui signifie « %1 ». Donnez-lui d’abord une valeur.</translation>
    </message>
    <message>
        <source>Derivatives need a gravity scenario with bodies.</source>
        <translation>Les dérivées demandent un scénario de gravité avec des corps.</translation>
    </message>
    <message>
        <source>Derivatives need at least one key.</source>
        <translation>Les dérivées demandent au moins une clé.</translation>
    </message>
    <message>
        <source>The derivatives end at %1, where a body merges, bounces or is removed.</source>
        <translation>Les dérivées s’arrêtent à %1, où un corps fusionne, rebondit ou est retiré.</translation>
    </message>
    <message>
        <source>Non-gravitational terms were added to the forces, for: %1.</source>
        <translation>Des termes non gravitationnels ont été ajoutés aux forces, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The covariance is kept, at the scenario&apos;s date, and scan --clones draws from it, for: %1.</source>
        <translation>La covariance est conservée, à la date du scénario, et scan --clones y puise, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Estimated error, in orbits</source>
        <translation>Erreur estimée, en orbites</translation>
    </message>
    <message>
        <source>Estimated error</source>
        <translation>Erreur estimée</translation>
    </message>
    <message>
        <source>The rows orbit a Sun, which would be added on top of “%1”. Make that their parent, or import them into another scenario.</source>
        <translation>Les lignes orbitent autour d’un Soleil, qui serait ajouté sur « %1 ». Donnez-leur ce corps pour parent, ou importez-les dans un autre scénario.</translation>
    </message>
    <message>
        <source>Observations: astrometry from the MPC, or tables of transits or velocities.</source>
        <translation>Observations : astrométrie du MPC, ou tables de transits ou de vitesses.</translation>
    </message>
    <message>
        <source>The first guess at a star and its planets. For astrometry, another solar system.</source>
        <translation>La première estimation d’une étoile et de ses planètes. Pour l’astrométrie, un autre système solaire.</translation>
    </message>
    <message>
        <source>What the fit may change: paths of --set, each alone, as KEY=LOW:HIGH or as KEY=MEAN~SIGMA. For astrometry, A1, A2 and A3.</source>
        <translation>Ce que l’ajustement peut changer : des chemins de --set, seuls ou sous la forme CLÉ=MIN:MAX ou CLÉ=MOYENNE~SIGMA. Pour l’astrométrie, A1, A2 et A3.</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument&apos;s velocities.</source>
        <translation>Ajuster une dispersion supplémentaire pour les vitesses de chaque instrument.</translation>
    </message>
    <message>
        <source>Observations to leave out, by their numbers in the table of residuals.</source>
        <translation>Observations à écarter, par leur numéro dans la table des résidus.</translation>
    </message>
    <message>
        <source>The date at which the scenario of a fitted orbit starts.</source>
        <translation>La date à laquelle commence le scénario d’une orbite ajustée.</translation>
    </message>
    <message>
        <source>Write the best fit as a scenario.</source>
        <translation>Écrire le meilleur ajustement comme scénario.</translation>
    </message>
    <message>
        <source>Write each observation&apos;s residual.</source>
        <translation>Écrire le résidu de chaque observation.</translation>
    </message>
    <message>
        <source>Fit an orbit, or planets and their masses, to observations.</source>
        <translation>Ajuster une orbite, ou des planètes et leurs masses, à des observations.</translation>
    </message>
    <message>
        <source>List an uncertain orbit&apos;s close approaches and chances of impact.</source>
        <translation>Lister les rapprochements d’une orbite incertaine et ses probabilités d’impact.</translation>
    </message>
    <message>
        <source>The body whose orbit is uncertain. By default, the last that has a covariance.</source>
        <translation>Le corps dont l’orbite est incertaine. Par défaut, le dernier qui a une covariance.</translation>
    </message>
    <message>
        <source>The height above the Earth at which an impact is timed; 100 km by default.</source>
        <translation>La hauteur au-dessus de la Terre à laquelle un impact est daté ; 100 km par défaut.</translation>
    </message>
    <message>
        <source>How many orbits search for passes; 200 by default.</source>
        <translation>Nombre d’orbites qui cherchent les passages ; 200 par défaut.</translation>
    </message>
    <message>
        <source>Write spin periods, poles and obliquities as CSV, at the end or with --every.</source>
        <translation>Écrire les périodes de rotation, les pôles et les obliquités en CSV, à la fin ou avec --every.</translation>
    </message>
    <message>
        <source>The time between the rows of --trajectory, --elements and --spins.</source>
        <translation>Le temps entre les lignes de --trajectory, --elements et --spins.</translation>
    </message>
    <message>
        <source>--links and --mesh need a cloth scenario, and --elements and --spins need bodies.</source>
        <translation>--links et --mesh demandent un scénario de tissu, et --elements et --spins demandent des corps.</translation>
    </message>
    <message>
        <source>A likelihood is of one object, but these observations are of %1.</source>
        <translation>Une vraisemblance porte sur un seul objet, mais ces observations en concernent %1.</translation>
    </message>
    <message>
        <source>Obliquity</source>
        <translation>Obliquité</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>manque.</translation>
    </message>
    <message>
        <source>an observer cannot be placed in the system “%1” about the centre %2.</source>
        <translation>un observateur ne peut pas être placé dans le système « %1 » autour du centre %2.</translation>
    </message>
    <message>
        <source>the observation names no object.</source>
        <translation>l’observation ne nomme aucun objet.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as %2.</source>
        <translation>« %1 » ne peut pas être lu comme %2.</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>une date</translation>
    </message>
    <message>
        <source>Observations that are not positions on the sky, and are left out: %1.</source>
        <translation>Observations écartées, car ce ne sont pas des positions sur le ciel : %1.</translation>
    </message>
    <message>
        <source>transits and velocities need a scenario with a star and its planets, as a first guess.</source>
        <translation>les transits et les vitesses demandent un scénario avec une étoile et ses planètes, comme première estimation.</translation>
    </message>
    <message>
        <source>Observation %1 cannot be left out, as there are only %2.</source>
        <translation>L’observation %1 ne peut pas être écartée, car il n’y en a que %2.</translation>
    </message>
    <message>
        <source>A fit needs a file of observations.</source>
        <translation>Un ajustement demande un fichier d’observations.</translation>
    </message>
    <message>
        <source>the number of an observation</source>
        <translation>le numéro d’une observation</translation>
    </message>
    <message>
        <source>The fit has not converged, so these are only its last try: %1.</source>
        <translation>L’ajustement n’a pas convergé ; ces valeurs ne sont donc que son dernier essai : %1.</translation>
    </message>
    <message>
        <source>These are degenerate, as the observations do not fix them: %1.</source>
        <translation>Ces paramètres sont dégénérés, car les observations ne les déterminent pas : %1.</translation>
    </message>
    <message>
        <source>%1 observations, χ² %2.</source>
        <translation>%1 observations, χ² %2.</translation>
    </message>
    <message>
        <source>%1: %2 observations, %3 rejected, rms %4″. The orbit at %5:</source>
        <translation>%1 : %2 observations, %3 rejetées, écart type %4″. L’orbite au %5 :</translation>
    </message>
    <message>
        <source>Rejected lines: %1.</source>
        <translation>Lignes rejetées : %1.</translation>
    </message>
    <message>
        <source>%1 strikes %2 at %3 with a probability of %4.</source>
        <translation>%1 heurte %2 le %3 avec une probabilité de %4.</translation>
    </message>
    <message>
        <source>It enters at latitude %1° and longitude %2°.</source>
        <translation>Il entre à la latitude %1° et à la longitude %2°.</translation>
    </message>
    <message>
        <source>No impact of %1 was found.</source>
        <translation>Aucun impact de %1 n’a été trouvé.</translation>
    </message>
    <message>
        <source>Close approaches of the best orbit:</source>
        <translation>Rapprochements de la meilleure orbite :</translation>
    </message>
    <message>
        <source>a right ascension</source>
        <translation>une ascension droite</translation>
    </message>
    <message>
        <source>a declination</source>
        <translation>une déclinaison</translation>
    </message>
    <message>
        <source>a magnitude</source>
        <translation>une magnitude</translation>
    </message>
    <message>
        <source>the observer&apos;s place</source>
        <translation>la position de l’observateur</translation>
    </message>
    <message>
        <source>column 33 must be 1 for km, or 2 for au.</source>
        <translation>la colonne 33 doit valoir 1 pour des km, ou 2 pour des ua.</translation>
    </message>
    <message>
        <source>the second line, with the observer&apos;s place, is missing.</source>
        <translation>la seconde ligne, avec la position de l’observateur, manque.</translation>
    </message>
    <message>
        <source>an observation has 80 columns, with the date from column 16 and the station&apos;s code last.</source>
        <translation>une observation a 80 colonnes, avec la date à partir de la colonne 16 et le code de la station à la fin.</translation>
    </message>
    <message>
        <source>this second line follows no first one.</source>
        <translation>cette seconde ligne ne suit aucune première ligne.</translation>
    </message>
    <message>
        <source>an offset from a planet cannot be fitted.</source>
        <translation>un écart par rapport à une planète ne peut pas être ajusté.</translation>
    </message>
    <message>
        <source>Observations that repeat an earlier one, and are left out: %1.</source>
        <translation>Observations écartées, car elles en répètent une autre : %1.</translation>
    </message>
    <message>
        <source>this holds no observations that Orrery knows. It reads the MPC&apos;s 80 columns, ADES, and tables headed name,time,sigma or time,velocity,sigma.</source>
        <translation>ceci ne contient aucune observation connue d’Orrery. Il lit les 80 colonnes du MPC, ADES, et les tables intitulées name,time,sigma ou time,velocity,sigma.</translation>
    </message>
    <message>
        <source>this holds no observations.</source>
        <translation>ceci ne contient aucune observation.</translation>
    </message>
    <message>
        <source>a fit takes at most %1 observations.</source>
        <translation>un ajustement accepte au plus %1 observations.</translation>
    </message>
    <message>
        <source>Astrometry cannot be fitted together with transits or velocities.</source>
        <translation>L’astrométrie ne peut pas être ajustée avec des transits ou des vitesses.</translation>
    </message>
    <message>
        <source>“%1” cannot be freed. For astrometry the orbit is always free, and A1, A2 and A3 may be.</source>
        <translation>« %1 » ne peut pas être libéré. En astrométrie, l’orbite est toujours libre, et A1, A2 et A3 peuvent l’être.</translation>
    </message>
    <message>
        <source>No orbit fits the observations of %1 within their uncertainties. They may be of several objects, or need A1, A2 and A3.</source>
        <translation>Aucune orbite ne s’accorde aux observations de %1 dans leurs incertitudes. Elles concernent peut-être plusieurs objets, ou demandent A1, A2 et A3.</translation>
    </message>
    <message>
        <source>The arc does not fix the orbit of %1: it was between %2 and %3 away. %4 orbits that fit are saved with it.</source>
        <translation>L’arc ne détermine pas l’orbite de %1 : il était à une distance comprise entre %2 et %3. %4 orbites qui conviennent sont enregistrées avec lui.</translation>
    </message>
    <message>
        <source>No orbit was found for %1.</source>
        <translation>Aucune orbite n’a été trouvée pour %1.</translation>
    </message>
    <message>
        <source>An orbit needs three observations at different times, and %1 has %2.</source>
        <translation>Une orbite demande trois observations à des instants différents, et %1 en a %2.</translation>
    </message>
    <message>
        <source>The orbit of %1, fitted to its observations.</source>
        <translation>L’orbite de %1, ajustée à ses observations.</translation>
    </message>
    <message>
        <source>%1 has struck a planet by the scenario&apos;s date, and is not in it. Fit it alone.</source>
        <translation>%1 a déjà heurté une planète à la date du scénario, et n’y figure pas. Ajustez-le seul.</translation>
    </message>
    <message>
        <source>Astrometry needs a solar system with an epoch, real units and the Earth.</source>
        <translation>L’astrométrie demande un système solaire avec une époque, des unités réelles et la Terre.</translation>
    </message>
    <message>
        <source>The chances are counted among %1 orbits that fit, so a smaller one than 1 in %1 is not seen.</source>
        <translation>Les probabilités sont comptées parmi %1 orbites qui conviennent ; moins d’une chance sur %1 passe donc inaperçue.</translation>
    </message>
    <message>
        <source>By then the clones are spread round the orbit, and a very small chance of impact may be missed.</source>
        <translation>À cette date, les clones sont répartis sur toute l’orbite, et une très faible probabilité d’impact peut échapper.</translation>
    </message>
    <message>
        <source>a height must be from 0 to 10,000 km.</source>
        <translation>une hauteur doit être comprise entre 0 et 10 000 km.</translation>
    </message>
    <message>
        <source>The search starts at the orbit&apos;s own date, %1, and must end after it.</source>
        <translation>La recherche commence à la date de l’orbite, %1, et doit finir après.</translation>
    </message>
    <message>
        <source>The model has no transit of %1 near that of line %2.</source>
        <translation>Le modèle n’a pas de transit de %1 proche de celui de la ligne %2.</translation>
    </message>
    <message>
        <source>The scenario cannot be run as far as the observations.</source>
        <translation>Le scénario ne peut pas être calculé jusqu’aux observations.</translation>
    </message>
    <message>
        <source>Observed transits that the model lacks: %1.</source>
        <translation>Transits observés qui manquent au modèle : %1.</translation>
    </message>
    <message>
        <source>χ² is %1 for %2 degrees of freedom. The model does not fit, or the stated uncertainties are too small. The parameters&apos; errors are then too small as well.</source>
        <translation>χ² vaut %1 pour %2 degrés de liberté. Le modèle ne convient pas, ou les incertitudes données sont trop petites. Les erreurs des paramètres le sont alors aussi.</translation>
    </message>
    <message>
        <source>%1 rests on its bound.</source>
        <translation>%1 bute sur sa borne.</translation>
    </message>
    <message>
        <source>The scenario needs a line of sight: set “events.transit” to the direction toward the observer.</source>
        <translation>Le scénario a besoin d’une ligne de visée : donnez à « events.transit » la direction de l’observateur.</translation>
    </message>
    <message>
        <source>A fit needs bodies that keep their masses and spins, and no box, burns or forces from a program.</source>
        <translation>Un ajustement demande des corps qui gardent leur masse et leur rotation, sans boîte, manœuvres ni forces venant d’un programme.</translation>
    </message>
    <message>
        <source>“%1” orbits nothing that it could transit.</source>
        <translation>« %1 » n’orbite autour de rien devant quoi il pourrait transiter.</translation>
    </message>
    <message>
        <source>Every observation is left out.</source>
        <translation>Toutes les observations sont écartées.</translation>
    </message>
    <message>
        <source>“%1” is neither LOW:HIGH nor MEAN~SIGMA.</source>
        <translation>« %1 » n’est ni MIN:MAX ni MOYENNE~SIGMA.</translation>
    </message>
    <message>
        <source>The observations lie %1 from the scenario&apos;s start, which is too many orbits. Check that both count time from the same moment.</source>
        <translation>Les observations sont à %1 du début du scénario, ce qui fait trop d’orbites. Vérifiez que les deux comptent le temps depuis le même instant.</translation>
    </message>
    <message>
        <source>the table needs a column “sigma”, with each observation&apos;s uncertainty.</source>
        <translation>la table a besoin d’une colonne « sigma », avec l’incertitude de chaque observation.</translation>
    </message>
    <message>
        <source>the velocities have no unit, and are too large to be in %1. Head them “velocity (m/s)”.</source>
        <translation>les vitesses n’ont pas d’unité, et sont trop grandes pour être en %1. Intitulez-les « velocity (m/s) ».</translation>
    </message>
    <message>
        <source>the number of a transit</source>
        <translation>le numéro d’un transit</translation>
    </message>
    <message>
        <source>the times are Julian dates, but the scenario has no epoch and does not start near them. Give it an “epoch”, or a “time” on the table&apos;s own scale.</source>
        <translation>les instants sont des dates juliennes, mais le scénario n’a pas d’époque et ne commence pas près d’elles. Donnez-lui un « epoch », ou un « time » dans l’échelle de la table.</translation>
    </message>
    <message>
        <source>The times are taken as they stand. They should be barycentric, as BJD is.</source>
        <translation>Les instants sont pris tels quels. Ils devraient être barycentriques, comme le BJD.</translation>
    </message>
    <message>
        <source>has a unit, but the scenario has none.</source>
        <translation>a une unité, mais le scénario n’en a pas.</translation>
    </message>
    <message>
        <source>%1 is no Julian date of our age. Name its offset in the header, as in “BJD-2450000”.</source>
        <translation>%1 n’est pas une date julienne de notre époque. Indiquez son décalage dans l’en-tête, comme dans « BJD-2450000 ».</translation>
    </message>
    <message>
        <source>the table needs a column “name”, which says whose each transit is.</source>
        <translation>la table a besoin d’une colonne « name », qui dit à qui est chaque transit.</translation>
    </message>
    <message>
        <source>Weighing TRAPPIST-1</source>
        <translation>Peser TRAPPIST-1</translation>
    </message>
    <message>
        <source>Seven planets that all start at the Earth&apos;s mass, and 447 times of transit (Agol et al. 2021). Press Fit observations to weigh them by their tugs on each other.</source>
        <translation>Sept planètes qui partent toutes de la masse de la Terre, et 447 instants de transit (Agol et al. 2021). Appuyez sur Ajuster aux observations pour les peser par leurs attractions mutuelles.</translation>
    </message>
    <message>
        <source>The impact of 2008 TC3</source>
        <translation>L’impact de 2008 TC3</translation>
    </message>
    <message>
        <source>The first asteroid that was found before it struck the Earth. Fit its orbit to a night of simulated observations, and ask for the impact risk to see where it fell.</source>
        <translation>Le premier astéroïde découvert avant de heurter la Terre. Ajustez son orbite à une nuit d’observations simulées, puis demandez le risque d’impact pour voir où il est tombé.</translation>
    </message>
    <message>
        <source>A hot Jupiter</source>
        <translation>Un Jupiter chaud</translation>
    </message>
    <message>
        <source>A distant star drives a planet&apos;s eccentricity up, until tides shrink the orbit and relativity ends the cycles. The tides are made far stronger than real ones, to be quick.</source>
        <translation>Une étoile lointaine accroît l’excentricité d’une planète, jusqu’à ce que les marées resserrent l’orbite et que la relativité arrête les cycles. Les marées sont bien plus fortes qu’en réalité, pour aller vite.</translation>
    </message>
    <message>
        <source>A patch of Saturn&apos;s rings</source>
        <translation>Un morceau des anneaux de Saturne</translation>
    </message>
    <message>
        <source>Icy boulders in a shearing box bounce and pull each other. Within two orbits they gather in slanted wakes, like those that Cassini found.</source>
        <translation>Des blocs de glace rebondissent et s’attirent dans une boîte cisaillée. En deux orbites, ils forment des sillages obliques, comme ceux qu’a trouvés Cassini.</translation>
    </message>
    <message>
        <source>A function can be added to a gravity scenario only.</source>
        <translation>Une fonction ne peut être ajoutée qu’à un scénario de gravitation.</translation>
    </message>
    <message>
        <source>A file of observations.</source>
        <translation>Un fichier d’observations.</translation>
    </message>
    <message>
        <source>Soft above</source>
        <translation>Mou au-dessus de</translation>
    </message>
    <message>
        <source>Above this closing speed, restitution falls as it does for ice, where it is 0.0077 cm/s.</source>
        <translation>Au-dessus de cette vitesse d’approche, la restitution diminue comme pour la glace, où elle vaut 0,0077 cm/s.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>A box about the origin that repeats without end. A shearing one is a patch of a ring or disc.</source>
        <translation>Une boîte centrée sur l’origine, qui se répète sans fin. Avec cisaillement, c’est un morceau d’anneau ou de disque.</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Périodique</translation>
    </message>
    <message>
        <source>Shearing</source>
        <translation>Cisaillée</translation>
    </message>
    <message>
        <source>Size of the box</source>
        <translation>Taille de la boîte</translation>
    </message>
    <message>
        <source>Its sides. In a shearing box x points outward and y along the orbit, and z does not repeat.</source>
        <translation>Ses côtés. Dans une boîte cisaillée, x pointe vers l’extérieur, y suit l’orbite, et z ne se répète pas.</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Of the orbit that a shearing box rides on, in radians.</source>
        <translation>De l’orbite que suit une boîte cisaillée, en radians.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>What a fit may change, as --free takes it.</source>
        <translation>Ce qu’un ajustement peut changer, comme pour --free.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartées</translation>
    </message>
    <message>
        <source>The numbers of the observations that a fit leaves out, with spaces between them.</source>
        <translation>Les numéros des observations qu’un ajustement écarte, séparés par des espaces.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Gigue</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument that measures velocities.</source>
        <translation>Ajuster une dispersion supplémentaire pour chaque instrument qui mesure des vitesses.</translation>
    </message>
    <message>
        <source>Love number of the spin</source>
        <translation>Nombre de Love de la rotation</translation>
    </message>
    <message>
        <source>With this k2, the spin raises a bulge that adds to J2, and that follows the spin as it changes.</source>
        <translation>Avec ce k2, la rotation soulève un bourrelet qui s’ajoute à J2 et qui suit la rotation quand elle change.</translation>
    </message>
    <message>
        <source>%1 cannot carry a box. Choose ias15 or granular.</source>
        <translation>%1 ne peut pas gérer une boîte. Choisissez ias15 ou granular.</translation>
    </message>
    <message>
        <source>Granular</source>
        <translation>Granulaire</translation>
    </message>
    <message>
        <source>each side must be above 0, and none over %1 times another.</source>
        <translation>chaque côté doit être supérieur à 0, et aucun ne doit dépasser %1 fois un autre.</translation>
    </message>
    <message>
        <source>a shearing box needs it, and no other has one.</source>
        <translation>une boîte cisaillée en a besoin, et aucune autre n’en a.</translation>
    </message>
    <message>
        <source>does not apply in a box.</source>
        <translation>ne s’applique pas dans une boîte.</translation>
    </message>
    <message>
        <source>must be under a quarter of the box&apos;s shortest side.</source>
        <translation>doit être inférieur au quart du plus petit côté de la boîte.</translation>
    </message>
    <message>
        <source>Tide and Coriolis force</source>
        <translation>Marée et force de Coriolis</translation>
    </message>
    <message>
        <source>Gravity in the box</source>
        <translation>Gravitation dans la boîte</translation>
    </message>
    <message>
        <source>“%1” has a “love_number”, and so needs a “radius” and a “spin_period”.</source>
        <translation>« %1 » a un « love_number », et a donc besoin d’un « radius » et d’un « spin_period ».</translation>
    </message>
    <message>
        <source>a patch fills a box, so the scenario needs one.</source>
        <translation>une nappe remplit une boîte ; le scénario doit donc en avoir une.</translation>
    </message>
    <message>
        <source>so many bodies of this radius do not fit in the box.</source>
        <translation>autant de corps de ce rayon ne tiennent pas dans la boîte.</translation>
    </message>
    <message>
        <source>Patch that fills the box</source>
        <translation>Nappe qui remplit la boîte</translation>
    </message>
    <message>
        <source>The outcome of a collision gave “%1” a figure that is negative or not finite.</source>
        <translation>L’issue d’une collision a donné à « %1 » une valeur négative ou non finie.</translation>
    </message>
    <message>
        <source>Derivatives end at a bounce, and granular does not stop at one. Choose ias15.</source>
        <translation>Les dérivées s’arrêtent à un rebond, et granular ne s’y arrête pas. Choisissez ias15.</translation>
    </message>
    <message>
        <source>Bounces are not listed among over %1 bodies. No single path can be trusted there, but the statistics of the whole can.</source>
        <translation>Les rebonds ne sont pas listés au-delà de %1 corps. Aucune trajectoire isolée n’y est fiable, mais les statistiques de l’ensemble le sont.</translation>
    </message>
    <message>
        <source>A family of orbits cannot be cloned together with another uncertain body. Remove one.</source>
        <translation>Une famille d’orbites ne peut pas être clonée avec un autre corps incertain. Retirez-en un.</translation>
    </message>
    <message>
        <source>An uncertain orbit must be that of a small body, whose forces never start or stop.</source>
        <translation>Une orbite incertaine doit être celle d’un petit corps, dont les forces ne commencent ni ne cessent.</translation>
    </message>
    <message>
        <source>the covariance is not positive definite.</source>
        <translation>la covariance n’est pas définie positive.</translation>
    </message>
    <message>
        <source>“%1” has no covariance. Fit its orbit, or import one that has.</source>
        <translation>« %1 » n’a pas de covariance. Ajustez son orbite, ou importez-en une qui en a une.</translation>
    </message>
    <message>
        <source>No body has a covariance. Fit an orbit, or import one that has.</source>
        <translation>Aucun corps n’a de covariance. Ajustez une orbite, ou importez-en une qui en a une.</translation>
    </message>
    <message>
        <source>The number of clones must be from 1 to %1.</source>
        <translation>Le nombre de clones doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>Uncertain orbits need bodies with mass that keep their masses and spins, and no box, burns or forces from a program.</source>
        <translation>Les orbites incertaines demandent des corps massifs qui gardent leur masse et leur rotation, sans boîte, manœuvres ni forces venant d’un programme.</translation>
    </message>
    <message>
        <source>%1 does not apply to these observations.</source>
        <translation>%1 ne s’applique pas à ces observations.</translation>
    </message>
    <message>
        <source>Each instrument&apos;s offset is always free, and its jitter with --jitter. Neither takes bounds.</source>
        <translation>Le décalage de chaque instrument est toujours libre, et sa gigue l’est avec --jitter. Aucun des deux n’accepte de bornes.</translation>
    </message>
    <message>
        <source>the lower bound must be below the upper one.</source>
        <translation>la borne inférieure doit être plus petite que la borne supérieure.</translation>
    </message>
    <message>
        <source>%1 is a full Julian date, but the header names an offset.</source>
        <translation>%1 est une date julienne complète, mais l’en-tête indique un décalage.</translation>
    </message>
</context>
<context>
    <name>Music</name>
    <message>
        <source>Cannot play %1. %2</source>
        <translation>Impossible de lire %1. %2</translation>
    </message>
</context>
<context>
    <name>SoundAnalysis</name>
    <message>
        <source>The file is missing or cannot be opened.</source>
        <translation>Le fichier est introuvable ou ne peut pas être ouvert.</translation>
    </message>
    <message>
        <source>It is longer than %1 hours.</source>
        <translation>Il dure plus de %1 heures.</translation>
    </message>
    <message>
        <source>It is not a sound file that can be decoded.</source>
        <translation>Ce n’est pas un fichier audio décodable.</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>A workbench for gravity and cloth.</source>
        <translation>Un atelier pour la gravitation et les tissus.</translation>
    </message>
    <message>
        <source>A scenario file, or the name of an example.</source>
        <translation>Un fichier de scénario, ou le nom d’un exemple.</translation>
    </message>
    <message>
        <source>Run to this time or date.</source>
        <translation>Simuler jusqu’à cet instant ou cette date.</translation>
    </message>
    <message>
        <source>Save the whole window, and exit.</source>
        <translation>Enregistrer la fenêtre entière, puis quitter.</translation>
    </message>
    <message>
        <source>Save the view alone, and exit.</source>
        <translation>Enregistrer la vue seule, puis quitter.</translation>
    </message>
    <message>
        <source>Draw without OpenGL.</source>
        <translation>Dessiner sans OpenGL.</translation>
    </message>
    <message>
        <source>Its place is approximate.</source>
        <translation>Sa position est approximative.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Show state vectors or orbital elements</source>
        <translation>Afficher les vecteurs d’état ou les éléments orbitaux</translation>
    </message>
    <message>
        <source>State vectors</source>
        <translation>Vecteurs d’état</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unité de longueur</translation>
    </message>
    <message>
        <source>Unit of speed</source>
        <translation>Unité de vitesse</translation>
    </message>
    <message>
        <source>Unit of mass</source>
        <translation>Unité de masse</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a body on a circular orbit.</source>
        <translation>Ajouter un corps sur une orbite circulaire.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Language of the names</source>
        <translation>Langue des noms</translation>
    </message>
    <message>
        <source>Which moons to add too</source>
        <translation>Les lunes à ajouter aussi</translation>
    </message>
    <message>
        <source>How many moons</source>
        <translation>Nombre de lunes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>The live table needs a &lt;a href=&quot;%1&quot;&gt;free key&lt;/a&gt;:</source>
        <translation>Le tableau en ligne demande une &lt;a href=&quot;%1&quot;&gt;clé gratuite&lt;/a&gt;&#xa0;:</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé d’API</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Get the table from the service, or cancel that.</source>
        <translation>Obtenir le tableau auprès du service, ou annuler la demande.</translation>
    </message>
    <message>
        <source>No moons</source>
        <translation>Aucune lune</translation>
    </message>
    <message>
        <source>Largest moons</source>
        <translation>Plus grandes lunes</translation>
    </message>
    <message>
        <source>All moons</source>
        <translation>Toutes les lunes</translation>
    </message>
    <message>
        <source>Add to scenario</source>
        <translation>Ajouter au scénario</translation>
    </message>
    <message>
        <source>Add the selected rows, at the scenario&apos;s date.</source>
        <translation>Ajouter les lignes sélectionnées, à la date du scénario.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Obliquité</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>Showing the bodies that Orrery ships, from JPL&apos;s figures for the year 2000.</source>
        <translation>Corps fournis avec Orrery, d’après les valeurs du JPL pour l’an 2000.</translation>
    </message>
    <message>
        <source>Showing the service&apos;s last good reply, from %1.</source>
        <translation>Dernière réponse valide du service, datée du %1.</translation>
    </message>
    <message>
        <source>Showing the service&apos;s reply of %1.</source>
        <translation>Réponse du service datée du %1.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Téléchargement</translation>
    </message>
    <message>
        <source>Select some rows first.</source>
        <translation>Sélectionnez d’abord des lignes.</translation>
    </message>
    <message>
        <source>Placing bodies</source>
        <translation>Placement des corps</translation>
    </message>
    <message>
        <source>Add from the catalogue</source>
        <translation>Ajouter depuis le catalogue</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Decimal mark: detect</source>
        <translation>Séparateur décimal&#xa0;: auto</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Point décimal</translation>
    </message>
    <message>
        <source>Bodies cannot be added to a cloth. Start a gravity scenario with File &gt; New.</source>
        <translation>On ne peut pas ajouter de corps à un tissu. Créez un scénario de gravitation avec Fichier &gt; Nouveau.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>%1. Good rows: %2. Bad rows: %3.</source>
        <translation>%1. Lignes correctes&#xa0;: %2. Lignes incorrectes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>What this column holds</source>
        <translation>Contenu de cette colonne</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Problems and assumptions</source>
        <translation>Problèmes et hypothèses</translation>
    </message>
    <message>
        <source>Leave out the bad rows</source>
        <translation>Écarter les lignes incorrectes</translation>
    </message>
    <message>
        <source>Replace the present bodies</source>
        <translation>Remplacer les corps actuels</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bodies added: %1.</source>
        <translation>Corps ajoutés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>Grandeur à tracer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Position error, worst body</source>
        <translation>Erreur de position, pire corps</translation>
    </message>
    <message>
        <source>Position error, selected body</source>
        <translation>Erreur de position, corps choisi</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Erreur d’énergie</translation>
    </message>
    <message>
        <source>Angular momentum error</source>
        <translation>Erreur de moment cinétique</translation>
    </message>
    <message>
        <source>Work and precision</source>
        <translation>Coût et précision</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>Horizon de confiance</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Run the ticked methods against an accurate reference.</source>
        <translation>Comparer les méthodes cochées à une référence précise.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Vary each step or tolerance, and plot error against cost.</source>
        <translation>Faire varier chaque pas ou tolérance, et tracer l’erreur en fonction du coût.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Measure how long the scenario&apos;s own method can be trusted.</source>
        <translation>Mesurer combien de temps la méthode du scénario reste fiable.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Step or tolerance</source>
        <translation>Pas ou tolérance</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>Modifier la comparaison</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Reset and play to watch the methods drift apart as ghosts.</source>
        <translation>Réinitialisez et lancez la lecture pour voir les fantômes des méthodes s’écarter.</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Measuring trust</source>
        <translation>Mesure de la confiance</translation>
    </message>
    <message>
        <source>Press Compare, Sweep or Trust</source>
        <translation>Cliquez sur Comparer, Balayer ou Confiance</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exporter le tableau</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Erreur de position</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>Sélectionnez un corps</translation>
    </message>
    <message>
        <source>Force evaluations</source>
        <translation>Évaluations des forces</translation>
    </message>
    <message>
        <source>%1, order %2</source>
        <translation>%1, ordre %2</translation>
    </message>
    <message>
        <source>Tighter run</source>
        <translation>Calcul affiné</translation>
    </message>
    <message>
        <source>Nudged run</source>
        <translation>Calcul perturbé</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Worst body</source>
        <translation>Pire corps</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Within %1 until</source>
        <translation>À %1 près jusqu’à</translation>
    </message>
    <message>
        <source>Lyapunov time</source>
        <translation>Temps de Liapounov</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>no chaos seen</source>
        <translation>aucun chaos détecté</translation>
    </message>
    <message>
        <source>Time since %1</source>
        <translation>Temps depuis le %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Beyond the trust horizon</source>
        <translation>Au-delà de l’horizon de confiance</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>Par rapport à</translation>
    </message>
    <message>
        <source>Histogram of orbits</source>
        <translation>Histogramme des orbites</translation>
    </message>
    <message>
        <source>Its parent</source>
        <translation>Son parent</translation>
    </message>
    <message>
        <source>Select a body that orbits another</source>
        <translation>Sélectionnez un corps en orbite autour d’un autre</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Demi-grand axe</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>State vector</source>
        <translation>Vecteur d’état</translation>
    </message>
    <message>
        <source>Figure and spin</source>
        <translation>Forme et rotation</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tissu</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Direction du vent</translation>
    </message>
    <message>
        <source>Sampling (Hz)</source>
        <translation>Échantillonnage (Hz)</translation>
    </message>
    <message>
        <source>Steps in a simulated second.</source>
        <translation>Le nombre de pas par seconde simulée.</translation>
    </message>
    <message>
        <source>Display (Hz)</source>
        <translation>Affichage (Hz)</translation>
    </message>
    <message>
        <source>Pictures in a second. It changes no result.</source>
        <translation>Le nombre d’images par seconde. Sans effet sur les résultats.</translation>
    </message>
    <message>
        <source>Relative to the body that this one orbits.</source>
        <translation>Par rapport au corps autour duquel celui-ci orbite.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Change bodies</source>
        <translation>Modifier des corps</translation>
    </message>
    <message>
        <source>Move a body</source>
        <translation>Déplacer un corps</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>Ajouter un corps</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Pointeur</translation>
    </message>
    <message>
        <source>The scenario now starts at %1.</source>
        <translation>Le scénario commence désormais à %1.</translation>
    </message>
    <message>
        <source>%1 per pixel</source>
        <translation>%1 par pixel</translation>
    </message>
    <message>
        <source>%1: voxel volume %2, exact %3</source>
        <translation>%1&#xa0;: volume des voxels %2, volume exact %3</translation>
    </message>
    <message>
        <source>Bodies are enlarged</source>
        <translation>Les corps sont agrandis</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>Déformation</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Distances are compressed</source>
        <translation>Les distances sont comprimées</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>Référentiel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right-click to create a body</source>
        <translation>Clic droit pour créer un corps</translation>
    </message>
    <message>
        <source>Ghosts show the compared methods</source>
        <translation>Les fantômes montrent les méthodes comparées</translation>
    </message>
    <message>
        <source>The picture %1 cannot be read: %2</source>
        <translation>Impossible de lire l’image %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pull the cloth</source>
        <translation>Tirer le tissu</translation>
    </message>
    <message>
        <source>Turn off compressed distances to place a body with the mouse.</source>
        <translation>Désactivez la compression des distances pour placer un corps à la souris.</translation>
    </message>
    <message>
        <source>Cut the cloth</source>
        <translation>Couper le tissu</translation>
    </message>
    <message>
        <source>Pin or unpin</source>
        <translation>Fixer ou libérer</translation>
    </message>
    <message>
        <source>The graphics cannot make a picture this large.</source>
        <translation>Le système graphique ne peut pas produire une image aussi grande.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>Log x</source>
        <translation>Log x</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Log y</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Solar-system API</source>
        <translation>API du Système solaire</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>The language changes when Orrery next starts.</source>
        <translation>La langue changera au prochain démarrage d’Orrery.</translation>
    </message>
    <message>
        <source>Drag; arrow keys</source>
        <translation>Glisser&#xa0;; flèches</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>Tourner la vue</translation>
    </message>
    <message>
        <source>Right-drag; Shift and arrow keys</source>
        <translation>Glisser avec le bouton droit&#xa0;; Maj et flèches</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Wheel; + and -</source>
        <translation>Molette&#xa0;; + et -</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Ctrl and arrow keys</source>
        <translation>Ctrl et flèches</translation>
    </message>
    <message>
        <source>Move the lamp</source>
        <translation>Déplacer la lampe</translation>
    </message>
    <message>
        <source>Double-click a body</source>
        <translation>Double-clic sur un corps</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>Voir de près</translation>
    </message>
    <message>
        <source>Drag a body, its arrow or the cloth</source>
        <translation>Glisser un corps, sa flèche ou le tissu</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Les déplacer</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Create a body, or pin the cloth</source>
        <translation>Créer un corps, ou fixer le tissu</translation>
    </message>
    <message>
        <source>Middle-click</source>
        <translation>Clic du milieu</translation>
    </message>
    <message>
        <source>Gravitating pointer</source>
        <translation>Pointeur gravitationnel</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>A workbench for gravity and cloth that shows how far its results can be trusted. Free software under the GNU GPL, version 3 or later.</source>
        <translation>Un atelier pour la gravitation et les tissus, qui montre jusqu’où ses résultats sont fiables. Logiciel libre sous licence GNU GPL, version 3 ou ultérieure.</translation>
    </message>
    <message>
        <source>Figures: JPL (DE421, DE430, Horizons), the IAU, and Solar System OpenData. Maps: the Xplanet and OpenUniverse projects, with imagery from NASA, read from their installed packages.</source>
        <translation>Données&#xa0;: le JPL (DE421, DE430, Horizons), l’UAI et Solar System OpenData. Cartes&#xa0;: les projets Xplanet et OpenUniverse, avec des images de la NASA, lues dans leurs paquets installés.</translation>
    </message>
    <message>
        <source>Built with Qt, QCustomPlot, Eigen, Highway, oneTBB, libcsv and Assimp. Vector instructions in use: %1.</source>
        <translation>Réalisé avec Qt, QCustomPlot, Eigen, Highway, oneTBB, libcsv et Assimp. Instructions vectorielles utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Horizons needs a gravity scenario with an epoch. Set one under Properties &gt; Scenario.</source>
        <translation>Horizons demande un scénario de gravitation doté d’une époque. Fixez-en une dans Propriétés &gt; Scénario.</translation>
    </message>
    <message>
        <source>Asking Horizons</source>
        <translation>Interrogation d’Horizons</translation>
    </message>
    <message>
        <source>Add from Horizons</source>
        <translation>Ajouter depuis Horizons</translation>
    </message>
    <message>
        <source>Which one do you mean?</source>
        <translation>De quel corps s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Random look</source>
        <translation>Aspect aléatoire</translation>
    </message>
    <message>
        <source>Pick a surface, colour and pattern at random.</source>
        <translation>Tirer au hasard une surface, une couleur et un motif.</translation>
    </message>
    <message>
        <source>New body</source>
        <translation>Nouveau corps</translation>
    </message>
    <message>
        <source>Drag the green arrow to change the velocity, then play.</source>
        <translation>Faites glisser la flèche verte pour modifier la vitesse, puis lancez la lecture.</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Astéroïde</translation>
    </message>
    <message>
        <source>Generate bodies</source>
        <translation>Générer des corps</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Génération</translation>
    </message>
    <message>
        <source>Add planets by name</source>
        <translation>Ajouter des planètes par leur nom</translation>
    </message>
    <message>
        <source>Planets and moons, with commas between them.</source>
        <translation>Des planètes et des lunes, séparées par des virgules.</translation>
    </message>
    <message>
        <source>“%1” is not in the catalogue. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le catalogue. %2</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>A body or spacecraft, by name or number, such as Ceres, 499 or Voyager 1.</source>
        <translation>Un corps ou un engin spatial, par son nom anglais ou son numéro, comme Ceres, 499 ou Voyager 1.</translation>
    </message>
    <message>
        <source>Horizons answers for one body at a time. Select at most %1.</source>
        <translation>Horizons répond pour un seul corps à la fois. Sélectionnez-en au plus %1.</translation>
    </message>
    <message>
        <source>Refresh from Horizons</source>
        <translation>Actualiser depuis Horizons</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>En pixels.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>How many pictures to save.</source>
        <translation>Le nombre d’images à enregistrer.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>The simulated time between samples.</source>
        <translation>Le temps simulé entre deux échantillons.</translation>
    </message>
    <message>
        <source>On white</source>
        <translation>Sur fond blanc</translation>
    </message>
    <message>
        <source>For paper. Otherwise it is on black.</source>
        <translation>Pour le papier. Sinon, le fond est noir.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Export the bodies</source>
        <translation>Exporter les corps</translation>
    </message>
    <message>
        <source>Export the cloth</source>
        <translation>Exporter le tissu</translation>
    </message>
    <message>
        <source>Run the scenario first. A trajectory goes from its start, or its last edit, to the present.</source>
        <translation>Lancez d’abord le scénario. Une trajectoire va de son début, ou de sa dernière modification, à l’instant actuel.</translation>
    </message>
    <message>
        <source>Export the trajectories</source>
        <translation>Exporter les trajectoires</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>Export the view as vectors</source>
        <translation>Exporter la vue en dessin vectoriel</translation>
    </message>
    <message>
        <source>Record frames</source>
        <translation>Enregistrer une suite d’images</translation>
    </message>
    <message>
        <source>The scenario has changes that are not saved. Save them?</source>
        <translation>Le scénario contient des modifications non enregistrées. Les enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Save the run as it stands</source>
        <translation>Enregistrer la simulation en l’état</translation>
    </message>
    <message>
        <source>Save the starting conditions</source>
        <translation>Enregistrer les conditions initiales</translation>
    </message>
    <message>
        <source>Saved the run as it stands.</source>
        <translation>Simulation enregistrée en l’état.</translation>
    </message>
    <message>
        <source>Saved the starting conditions.</source>
        <translation>Conditions initiales enregistrées.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the view is drawn in software, without maps or the stage.</source>
        <translation>OpenGL 3.3 n’est pas disponible&#xa0;; la vue est donc en rendu logiciel, sans les cartes ni la scène.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Integrator lab</source>
        <translation>Labo d’intégrateurs</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New, without units (G = 1)</source>
        <translation>Nouveau, sans unités (G = 1)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save the starting conditions as…</source>
        <translation>Enregistrer les conditions initiales sous…</translation>
    </message>
    <message>
        <source>Save the run as it stands…</source>
        <translation>Enregistrer la simulation en l’état…</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Importer un tableau…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Bodies as CSV…</source>
        <translation>Corps en CSV…</translation>
    </message>
    <message>
        <source>Trajectories as CSV…</source>
        <translation>Trajectoires en CSV…</translation>
    </message>
    <message>
        <source>Cloth as OBJ…</source>
        <translation>Tissu en OBJ…</translation>
    </message>
    <message>
        <source>Plot…</source>
        <translation>Graphique…</translation>
    </message>
    <message>
        <source>The lab&apos;s table…</source>
        <translation>Tableau du labo…</translation>
    </message>
    <message>
        <source>Picture of the view…</source>
        <translation>Image de la vue…</translation>
    </message>
    <message>
        <source>View as SVG or PDF…</source>
        <translation>Vue en SVG ou PDF…</translation>
    </message>
    <message>
        <source>Numbered frames…</source>
        <translation>Images numérotées…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Tout désélectionner</translation>
    </message>
    <message>
        <source>Generate a ring, belt, cluster or galaxy…</source>
        <translation>Générer un anneau, une ceinture, un amas ou une galaxie…</translation>
    </message>
    <message>
        <source>Add planets by name…</source>
        <translation>Ajouter des planètes par leur nom…</translation>
    </message>
    <message>
        <source>Add from JPL Horizons…</source>
        <translation>Ajouter depuis JPL Horizons…</translation>
    </message>
    <message>
        <source>Fetch the catalogue</source>
        <translation>Télécharger le catalogue</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Aller à…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Comparer les méthodes</translation>
    </message>
    <message>
        <source>Cancel the work in progress</source>
        <translation>Annuler la tâche en cours</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>Tout cadrer</translation>
    </message>
    <message>
        <source>Follow the selected body</source>
        <translation>Suivre le corps sélectionné</translation>
    </message>
    <message>
        <source>Switch between planets, moons and both</source>
        <translation>Alterner entre planètes, lunes et les deux</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Maillages</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxels</translation>
    </message>
    <message>
        <source>Music for the stage…</source>
        <translation>Musique pour la scène…</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Of the gravitating pointer.</source>
        <translation>Celle du pointeur gravitationnel.</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>Only the view</source>
        <translation>Vue seule</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>About this scenario</source>
        <translation>À propos de ce scénario</translation>
    </message>
    <message>
        <source>About Orrery</source>
        <translation>À propos d’Orrery</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Asked %1/s, reached %2/s</source>
        <translation>Demandé %1/s, atteint %2/s</translation>
    </message>
    <message>
        <source>When the computer cannot keep up, the clock slows. The results stay the same.</source>
        <translation>Quand l’ordinateur ne suit pas, l’horloge ralentit. Les résultats restent les mêmes.</translation>
    </message>
    <message>
        <source>Preparing the run…</source>
        <translation>Préparation du calcul…</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>The horizontal speed of the wind.</source>
        <translation>La vitesse horizontale du vent.</translation>
    </message>
    <message>
        <source>Where the wind blows to. 0 is along the flag.</source>
        <translation>Direction vers laquelle souffle le vent. 0 est le long du drapeau.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the frames.</source>
        <translation>%1 existe déjà. Choisissez un autre nom pour les images.</translation>
    </message>
    <message>
        <source>The scenario changed in the meantime, so nothing was added. Try again.</source>
        <translation>Le scénario a changé entre-temps ; rien n’a été ajouté. Réessayez.</translation>
    </message>
    <message>
        <source>There is no run to save. Save the starting conditions instead.</source>
        <translation>Il n’y a pas de calcul à enregistrer. Enregistrez plutôt les conditions initiales.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unité de temps</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>Force terms</source>
        <translation>Termes de force</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the current term.</source>
        <translation>Retirer le terme courant.</translation>
    </message>
    <message>
        <source>Remove a force</source>
        <translation>Retirer une force</translation>
    </message>
    <message>
        <source>Add a force besides gravity.</source>
        <translation>Ajouter une force autre que la gravité.</translation>
    </message>
    <message>
        <source>Switch a force on</source>
        <translation>Activer une force</translation>
    </message>
    <message>
        <source>Switch a force off</source>
        <translation>Désactiver une force</translation>
    </message>
    <message>
        <source>A collision has removed a force from this run. Reset before changing the others.</source>
        <translation>Une collision a retiré une force de ce calcul. Réinitialisez avant de modifier les autres.</translation>
    </message>
    <message>
        <source>Add a force</source>
        <translation>Ajouter une force</translation>
    </message>
    <message>
        <source>Add drag, tides, radiation or another force. Relativity is under Properties &gt; Scenario, and a body&apos;s bulge under Properties &gt; Body.</source>
        <translation>Ajoutez une traînée, des marées, un rayonnement ou une autre force. La relativité est dans Propriétés &gt; Scénario, et le renflement d’un corps dans Propriétés &gt; Corps.</translation>
    </message>
    <message>
        <source>Comparing with the table</source>
        <translation>Comparaison avec le tableau</translation>
    </message>
    <message>
        <source>The run beside the table</source>
        <translation>La simulation face au tableau</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>Distance au centre</translation>
    </message>
    <message>
        <source>From the run</source>
        <translation>Écart à la simulation</translation>
    </message>
    <message>
        <source>Keep a body that is here already</source>
        <translation>Garder un corps déjà présent</translation>
    </message>
    <message>
        <source>Replace a body that is here already</source>
        <translation>Remplacer un corps déjà présent</translation>
    </message>
    <message>
        <source>The units of numbers that name none</source>
        <translation>Les unités des nombres qui n’en indiquent pas</translation>
    </message>
    <message>
        <source>Units: as the file says</source>
        <translation>Unités&#xa0;: celles du fichier</translation>
    </message>
    <message>
        <source>No units (G = 1)</source>
        <translation>Sans unités (G = 1)</translation>
    </message>
    <message>
        <source>Choose a system</source>
        <translation>Choisissez un système</translation>
    </message>
    <message>
        <source>%1. It needs an answer: see the note below.</source>
        <translation>%1. Une réponse est nécessaire&#xa0;: voir la note ci-dessous.</translation>
    </message>
    <message>
        <source>The first bodies</source>
        <translation>Les premiers corps</translation>
    </message>
    <message>
        <source>Take as m x y z vx vy vz</source>
        <translation>Lire comme m x y z vx vy vz</translation>
    </message>
    <message>
        <source>The usual columns of an N-body snapshot.</source>
        <translation>Les colonnes habituelles d’un instantané à N corps.</translation>
    </message>
    <message>
        <source>What becomes of a real body that the scenario has already.</source>
        <translation>Le sort d’un corps réel que le scénario contient déjà.</translation>
    </message>
    <message>
        <source>Compare the run with the later rows</source>
        <translation>Comparer la simulation aux lignes suivantes</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Peak energy error</source>
        <translation>Erreur d’énergie max.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>The step before (Ctrl+PgUp)</source>
        <translation>Étape précédente (Ctrl+Page préc.)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>The next step (Ctrl+PgDown)</source>
        <translation>Étape suivante (Ctrl+Page suiv.)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Write or change the lesson.</source>
        <translation>Écrire ou modifier la leçon.</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>Modifier la leçon</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Retirer une étape</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Add a step after this one, with the view as it is now.</source>
        <translation>Ajouter une étape après celle-ci, avec la vue actuelle.</translation>
    </message>
    <message>
        <source>Take the view</source>
        <translation>Prendre la vue</translation>
    </message>
    <message>
        <source>Give this step the view, the tools and the time as they are now.</source>
        <translation>Donner à cette étape la vue, les outils et l’instant actuels.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>No lesson yet</source>
        <translation>Pas encore de leçon</translation>
    </message>
    <message>
        <source>Press Edit to write one. Each step keeps a view, with its tools, and some text.</source>
        <translation>Cliquez sur Modifier pour en écrire une. Chaque étape garde une vue, avec ses outils, et un texte.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Manœuvres</translation>
    </message>
    <message>
        <source>Remove the current burn.</source>
        <translation>Retirer la manœuvre courante.</translation>
    </message>
    <message>
        <source>Add a burn</source>
        <translation>Ajouter une manœuvre</translation>
    </message>
    <message>
        <source>Add a burn of the selected body now. A right click on its path or on the timeline adds one there.</source>
        <translation>Ajouter maintenant une manœuvre du corps sélectionné. Un clic droit sur sa trajectoire ou sur la frise en ajoute une à cet endroit.</translation>
    </message>
    <message>
        <source>Select a body to plan its burns.</source>
        <translation>Sélectionnez un corps pour planifier ses manœuvres.</translation>
    </message>
    <message>
        <source>Total Δv: %1</source>
        <translation>Δv total&#xa0;: %1</translation>
    </message>
    <message>
        <source>Final orbit: %1 to %2</source>
        <translation>Orbite finale&#xa0;: de %1 à %2</translation>
    </message>
    <message>
        <source>Final orbit: open, from %1</source>
        <translation>Orbite finale&#xa0;: ouverte, à partir de %1</translation>
    </message>
    <message>
        <source>Closest approach: %1 at %2, passing at %3</source>
        <translation>Au plus près&#xa0;: %1 à %2, à la vitesse de %3</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 à %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Select one of two planets</source>
        <translation>Sélectionnez l’une des deux planètes</translation>
    </message>
    <message>
        <source>What to plot it against</source>
        <translation>Grandeur en abscisse</translation>
    </message>
    <message>
        <source>Across bodies</source>
        <translation>Sur tous les corps</translation>
    </message>
    <message>
        <source>against time</source>
        <translation>selon le temps</translation>
    </message>
    <message>
        <source>against: %1</source>
        <translation>selon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its neighbour</source>
        <translation>Sa voisine</translation>
    </message>
    <message>
        <source>Processor or GPU</source>
        <translation>Processeur ou GPU</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>From a surface</source>
        <translation>Depuis une surface</translation>
    </message>
    <message>
        <source>Camera and lamp</source>
        <translation>Caméra et lampe</translation>
    </message>
    <message>
        <source>More of the orbit</source>
        <translation>Autres éléments de l’orbite</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Survival time</source>
        <translation>Durée de survie</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Distance minimale</translation>
    </message>
    <message>
        <source>What to measure in each run</source>
        <translation>Ce qui est mesuré dans chaque calcul</translation>
    </message>
    <message>
        <source>How long each run lasts</source>
        <translation>La durée de chaque calcul</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>Et aussi</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>A property, or any path that --set takes</source>
        <translation>Une propriété, ou tout chemin accepté par --set</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Première valeur</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Dernière valeur</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Nombre de valeurs</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>“%1” is not a number of this scenario.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de ce scénario.</translation>
    </message>
    <message>
        <source>the first and the last value are the same.</source>
        <translation>la première et la dernière valeur sont égales.</translation>
    </message>
    <message>
        <source>Stop, and keep the runs that are done.</source>
        <translation>Arrêter, et garder les calculs terminés.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Run the starting conditions once for each value.</source>
        <translation>Calculer les conditions initiales une fois pour chaque valeur.</translation>
    </message>
    <message>
        <source>MEGNO over time</source>
        <translation>MEGNO au cours du temps</translation>
    </message>
    <message>
        <source>Measure the chaos of the starting conditions as they are.</source>
        <translation>Mesurer le chaos des conditions initiales telles qu’elles sont.</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Balayage en cours</translation>
    </message>
    <message>
        <source>Runs done: %1 of %2. Click one to open it.</source>
        <translation>Calculs faits&#xa0;: %1 sur %2. Cliquez sur l’un d’eux pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Failed or doubtful: %1. Point at one for the reason.</source>
        <translation>En échec ou douteux&#xa0;: %1. Survolez-en un pour voir la raison.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Pas de valeur</translation>
    </message>
    <message>
        <source>This scan is of another scenario. Press Scan for the one that is open.</source>
        <translation>Ce balayage porte sur un autre scénario. Appuyez sur Balayage pour celui qui est ouvert.</translation>
    </message>
    <message>
        <source>Open a run of the scan</source>
        <translation>Ouvrir un calcul du balayage</translation>
    </message>
    <message>
        <source>Run %1 of the scan is open. Play it, or undo to go back.</source>
        <translation>Le calcul %1 du balayage est ouvert. Lancez-le, ou annulez pour revenir en arrière.</translation>
    </message>
    <message>
        <source>There is no scan to export yet.</source>
        <translation>Il n’y a pas encore de balayage à exporter.</translation>
    </message>
    <message>
        <source>Export the scan</source>
        <translation>Exporter le balayage</translation>
    </message>
    <message>
        <source>Measuring chaos</source>
        <translation>Mesure du chaos</translation>
    </message>
    <message>
        <source>Regular motion</source>
        <translation>Mouvement régulier</translation>
    </message>
    <message>
        <source>Results of the scan</source>
        <translation>Résultats du balayage</translation>
    </message>
    <message>
        <source>Press Scan</source>
        <translation>Appuyez sur Balayage</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>Nouveau satellite</translation>
    </message>
    <message>
        <source>Spacecraft</source>
        <translation>Engin spatial</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Add a star or a planet first.</source>
        <translation>Ajoutez d’abord une étoile ou une planète.</translation>
    </message>
    <message>
        <source>%1 is too fast or too far out to stay with %2.</source>
        <translation>%1 va trop vite ou est trop loin pour rester autour de %2.</translation>
    </message>
    <message>
        <source>The orbit of %1 passes through %2.</source>
        <translation>L’orbite de %1 traverse %2.</translation>
    </message>
    <message>
        <source>%1 was put on a circular orbit, as its old velocity would have carried it away.</source>
        <translation>%1 suit maintenant une orbite circulaire, car son ancienne vitesse l’aurait emporté au loin.</translation>
    </message>
    <message>
        <source>must be above 0.</source>
        <translation>la valeur doit être supérieure à 0.</translation>
    </message>
    <message>
        <source>The scenario changed in the meantime, so the edit was not made. Try again.</source>
        <translation>Le scénario a changé entre-temps&#xa0;: la modification n’a pas été faite. Réessayez.</translation>
    </message>
    <message>
        <source>That is before the edit at %1. Reset, or go back on the timeline, first.</source>
        <translation>C’est avant la modification faite à %1. Réinitialisez d’abord, ou revenez en arrière sur la frise.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of this quantity. Use one like %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité de cette grandeur. Utilisez par exemple %2.</translation>
    </message>
    <message>
        <source>Change a burn</source>
        <translation>Modifier une manœuvre</translation>
    </message>
    <message>
        <source>Remove a burn</source>
        <translation>Retirer une manœuvre</translation>
    </message>
    <message>
        <source>Acceleration %1</source>
        <translation>Accélération %1</translation>
    </message>
    <message>
        <source>Force %1</source>
        <translation>Force %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>Drag to measure a distance</source>
        <translation>Faites glisser pour mesurer une distance</translation>
    </message>
    <message>
        <source>The ruler needs a view that is to scale</source>
        <translation>La règle demande une vue à l’échelle</translation>
    </message>
    <message>
        <source>The pointer pulls with %1; middle-click to stop</source>
        <translation>Le pointeur attire avec %1&#xa0;; clic du milieu pour arrêter</translation>
    </message>
    <message>
        <source>Select a body with mass that orbits another</source>
        <translation>Sélectionnez un corps massif en orbite autour d’un autre</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Potentiel effectif</translation>
    </message>
    <message>
        <source>Zero velocity, Jacobi constant %1</source>
        <translation>Vitesse nulle, constante de Jacobi %1</translation>
    </message>
    <message>
        <source>For a zero-velocity curve, select a third body in the rotating frame</source>
        <translation>Pour une courbe de vitesse nulle, sélectionnez un troisième corps dans le référentiel tournant</translation>
    </message>
    <message>
        <source>Dashed circles are Hill spheres</source>
        <translation>Les cercles en tirets sont les sphères de Hill</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>Prograde</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>%1 at closest: %2</source>
        <translation>%1 au plus près&#xa0;: %2</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>From %1, at latitude %2 and longitude %3</source>
        <translation>Depuis %1, à %2 de latitude et %3 de longitude</translation>
    </message>
    <message>
        <source>Periapsis %1</source>
        <translation>Périastre %1</translation>
    </message>
    <message>
        <source>Apoapsis %1</source>
        <translation>Apoastre %1</translation>
    </message>
    <message>
        <source>Empty focus</source>
        <translation>Foyer vide</translation>
    </message>
    <message>
        <source>To the foci: %1 + %2 = %3</source>
        <translation>Aux foyers&#xa0;: %1 + %2 = %3</translation>
    </message>
    <message>
        <source>An open orbit has no period to divide</source>
        <translation>Une orbite ouverte n’a pas de période à diviser</translation>
    </message>
    <message>
        <source>Each sector is swept in %1</source>
        <translation>Chaque secteur est balayé en %1</translation>
    </message>
    <message>
        <source>Fitted slope %1</source>
        <translation>Pente ajustée %1</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>Rien à tracer pour l’instant</translation>
    </message>
    <message>
        <source>Right-click a predicted path or the timeline</source>
        <translation>Clic droit sur une trajectoire prévue ou sur la frise</translation>
    </message>
    <message>
        <source>A date, a time since the start such as 50 yr, or +1000 yr for a time from now. A date may end in UTC or TDB.</source>
        <translation>Une date, un temps depuis le début comme 50 yr, ou +1000 yr à partir de maintenant. Une date peut se terminer par UTC ou TDB.</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Durée (s)</translation>
    </message>
    <message>
        <source>How long the video plays.</source>
        <translation>La durée de la vidéo.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>The simulated time in a second of video.</source>
        <translation>Le temps simulé dans une seconde de vidéo.</translation>
    </message>
    <message>
        <source>Record a video</source>
        <translation>Enregistrer une vidéo</translation>
    </message>
    <message>
        <source>Start page…</source>
        <translation>Page d’accueil…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Scan…</source>
        <translation>Balayage…</translation>
    </message>
    <message>
        <source>Video as MP4 or GIF…</source>
        <translation>Vidéo en MP4 ou GIF…</translation>
    </message>
    <message>
        <source>A star or planet</source>
        <translation>Une étoile ou une planète</translation>
    </message>
    <message>
        <source>A moon of the selected body</source>
        <translation>Une lune du corps sélectionné</translation>
    </message>
    <message>
        <source>A spacecraft about the selected body</source>
        <translation>Un engin spatial autour du corps sélectionné</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>Une comète</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Show or hide the plots</source>
        <translation>Afficher ou masquer les graphiques</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Mode projecteur</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>Étape suivante de la leçon</translation>
    </message>
    <message>
        <source>Previous step of the lesson</source>
        <translation>Étape précédente de la leçon</translation>
    </message>
    <message>
        <source>Lessons and examples</source>
        <translation>Leçons et exemples</translation>
    </message>
    <message>
        <source>A video needs the program ffmpeg. Install it, or export numbered frames.</source>
        <translation>Une vidéo demande le programme ffmpeg. Installez-le, ou exportez des images numérotées.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video. %1</source>
        <translation>ffmpeg n’a pas pu produire la vidéo. %1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>The recording was stopped, because the run did not reach its next frame.</source>
        <translation>L’enregistrement s’est arrêté, car le calcul n’a pas atteint l’image suivante.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Seen from</source>
        <translation>Vu depuis</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Show this page when Orrery starts</source>
        <translation>Afficher cette page au démarrage d’Orrery</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>Utiliser le GPU</translation>
    </message>
    <message>
        <source>Error about %1 of an orbit</source>
        <translation>Erreur d’environ %1 d’une orbite</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise chronologique</translation>
    </message>
    <message>
        <source>Burn of %1: %2</source>
        <translation>Manœuvre de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Drag to go back and forth. A right click adds a burn.</source>
        <translation>Faites glisser pour avancer ou reculer. Un clic droit ajoute une manœuvre.</translation>
    </message>
    <message>
        <source>The stopwatch measures simulated time.</source>
        <translation>Le chronomètre mesure le temps simulé.</translation>
    </message>
    <message>
        <source>The time since the start.</source>
        <translation>Le temps écoulé depuis le début.</translation>
    </message>
    <message>
        <source>TDB is Barycentric Dynamical Time, the even time of the planets&apos; motion. It is now about 69 s ahead of UTC, the time of clocks. The Run menu switches between them.</source>
        <translation>Le TDB est le temps dynamique barycentrique, le temps uniforme du mouvement des planètes. Il avance aujourd’hui d’environ 69 s sur l’UTC, le temps des horloges. Ctrl+U passe de l’un à l’autre.</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Dates in UTC</source>
        <translation>Dates en UTC</translation>
    </message>
    <message>
        <source>Compute on the GPU</source>
        <translation>Calculer sur le GPU</translation>
    </message>
    <message>
        <source>Opening the GPU</source>
        <translation>Ouverture du GPU</translation>
    </message>
    <message>
        <source>Stand on the selected body, or leave it</source>
        <translation>Se tenir sur le corps sélectionné, ou le quitter</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesurer</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Lancer ou arrêter le chronomètre</translation>
    </message>
    <message>
        <source>Set the stopwatch to zero</source>
        <translation>Remettre le chronomètre à zéro</translation>
    </message>
    <message>
        <source>Start/stop</source>
        <translation>Marche/arrêt</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zéro</translation>
    </message>
    <message>
        <source>Mass of the pointer…</source>
        <translation>Masse du pointeur…</translation>
    </message>
    <message>
        <source>Force arrows longer than the view are left out</source>
        <translation>Les flèches de force plus longues que la vue sont omises</translation>
    </message>
    <message>
        <source>Save the scenario&apos;s plots as PDF, SVG, PNG or CSV, and exit.</source>
        <translation>Enregistrer les graphiques du scénario en PDF, SVG, PNG ou CSV, puis quitter.</translation>
    </message>
    <message>
        <source>Listed: %1 of %2</source>
        <translation>Affichés : %1 sur %2</translation>
    </message>
    <message>
        <source>Search, or a &gt; 2 au and e &lt; 0.1</source>
        <translation>Chercher, ou a &gt; 2 au and e &lt; 0,1</translation>
    </message>
    <message>
        <source>A part of a name, or a condition on any columns, such as “a &gt; 2 au and e &lt; 0.1” or “parent = Jupiter”. Point at a column&apos;s header for its key.</source>
        <translation>Une partie d’un nom, ou une condition sur les colonnes, comme « a &gt; 2 au and e &lt; 0,1 » ou « parent = Jupiter ». Pointez un en-tête pour voir sa clé.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Choose the columns, and the units of the table and the plots.</source>
        <translation>Choisir les colonnes, et les unités du tableau et des graphiques.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Sélectionnez d’abord des cellules.</translation>
    </message>
    <message>
        <source>Bodies copied: %1.</source>
        <translation>Corps copiés : %1.</translation>
    </message>
    <message>
        <source>Select two or more cells in one column of numbers.</source>
        <translation>Sélectionnez au moins deux cellules d’une même colonne de nombres.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Première valeur</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Dernière valeur</translation>
    </message>
    <message>
        <source>In equal ratios</source>
        <translation>En rapports égaux</translation>
    </message>
    <message>
        <source>Fill a series: %1</source>
        <translation>Remplir une série : %1</translation>
    </message>
    <message>
        <source>Copied bodies</source>
        <translation>Corps copiés</translation>
    </message>
    <message>
        <source>Select a block of cells, with the same rows in each column.</source>
        <translation>Sélectionnez un bloc de cellules, avec les mêmes lignes dans chaque colonne.</translation>
    </message>
    <message>
        <source>The clipboard has %1 by %2 cells, and the selection %3 by %4. Select as many, or only the first.</source>
        <translation>Le presse-papiers a %1 × %2 cellules, et la sélection %3 × %4. Sélectionnez-en autant, ou seulement la première.</translation>
    </message>
    <message>
        <source>The clipboard has %1 by %2 cells, which reach past the end of the table.</source>
        <translation>Le presse-papiers a %1 × %2 cellules, qui dépassent la fin du tableau.</translation>
    </message>
    <message>
        <source>“%1” cannot be empty. To remove bodies, use Edit &gt; Remove the bodies.</source>
        <translation>« %1 » ne peut pas être vide. Pour supprimer des corps, utilisez Édition &gt; Supprimer les corps.</translation>
    </message>
    <message>
        <source>it has no value to fill the others with.</source>
        <translation>il n’a pas de valeur à recopier.</translation>
    </message>
    <message>
        <source>Equal ratios need two ends of one sign, and neither can be 0.</source>
        <translation>Des rapports égaux demandent deux bornes de même signe, et non nulles.</translation>
    </message>
    <message>
        <source>Choose which events to list under Properties &gt; Scenario. Click an event to go to it.</source>
        <translation>Choisissez les événements à lister dans Propriétés &gt; Scénario. Cliquez sur un événement pour vous y rendre.</translation>
    </message>
    <message>
        <source>These will be added as well: %1.</source>
        <translation>Seront aussi ajoutés : %1.</translation>
    </message>
    <message>
        <source>The rows orbit “%1”, which this scenario does not have. Which body is meant?</source>
        <translation>Les lignes orbitent autour de « %1 », absent de ce scénario. De quel corps s’agit-il ?</translation>
    </message>
    <message>
        <source>A new Sun, at the origin</source>
        <translation>Un nouveau Soleil, à l’origine</translation>
    </message>
    <message>
        <source>With the run before</source>
        <translation>Avec l’essai précédent</translation>
    </message>
    <message>
        <source>These results are of an earlier version of the scenario. Run them again to see both.</source>
        <translation>Ces résultats portent sur une version antérieure du scénario. Relancez-les pour voir les deux.</translation>
    </message>
    <message>
        <source>Lays the results from before the last edit under these, as dashed curves.</source>
        <translation>Superpose en tirets les résultats d’avant la dernière modification.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Fitted order</source>
        <translation>Ordre ajusté</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, avant</translation>
    </message>
    <message>
        <source>Bodies selected: %1.</source>
        <translation>Corps sélectionnés : %1.</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfert</translation>
    </message>
    <message>
        <source>Escape from %1: %2</source>
        <translation>Évasion de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Arrival at %1: %2. Capture into a circle takes %3</source>
        <translation>Arrivée à %1&#xa0;: %2. La capture en orbite circulaire demande %3</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Add a quantity to this plot, or add a plot.</source>
        <translation>Ajouter une grandeur à ce graphique, ou un graphique.</translation>
    </message>
    <message>
        <source>One point for each body. Drag a box to select bodies.</source>
        <translation>Un point par corps. Tracez un cadre pour sélectionner des corps.</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>Ajouter un graphique</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Grandeurs</translation>
    </message>
    <message>
        <source>Stay with these bodies</source>
        <translation>Rester sur ces corps</translation>
    </message>
    <message>
        <source>Close this plot</source>
        <translation>Fermer ce graphique</translation>
    </message>
    <message>
        <source>Export all plots as one figure…</source>
        <translation>Exporter tous les graphiques en une figure…</translation>
    </message>
    <message>
        <source>Map of transfers</source>
        <translation>Carte des transferts</translation>
    </message>
    <message>
        <source>The launch energy of each transfer. Choose one with a click, or with the arrow keys.</source>
        <translation>L’énergie de lancement de chaque transfert. Choisissez-en un d’un clic, ou avec les flèches.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>Bodies: %1</source>
        <translation>Corps : %1</translation>
    </message>
    <message>
        <source>Save as PDF, SVG, PNG, CSV or a script for matplotlib.</source>
        <translation>Enregistrer en PDF, SVG, PNG, CSV ou script pour matplotlib.</translation>
    </message>
    <message>
        <source>Departures within</source>
        <translation>Départs d’ici</translation>
    </message>
    <message>
        <source>How far beyond the present the map reaches.</source>
        <translation>Jusqu’où la carte s’étend au-delà du présent.</translation>
    </message>
    <message>
        <source>Shortest flight</source>
        <translation>Vol le plus court</translation>
    </message>
    <message>
        <source>Longest flight</source>
        <translation>Vol le plus long</translation>
    </message>
    <message>
        <source>Full turns</source>
        <translation>Tours complets</translation>
    </message>
    <message>
        <source>The most that the craft may make on its way.</source>
        <translation>Le plus grand nombre que la sonde puisse faire en chemin.</translation>
    </message>
    <message>
        <source>Parking orbit</source>
        <translation>Orbite d’attente</translation>
    </message>
    <message>
        <source>The height of the orbit that the craft leaves.</source>
        <translation>L’altitude de l’orbite que la sonde quitte.</translation>
    </message>
    <message>
        <source>Pass at</source>
        <translation>Passage à</translation>
    </message>
    <message>
        <source>How near the craft comes to the destination&apos;s centre.</source>
        <translation>La distance à laquelle la sonde approche le centre de la destination.</translation>
    </message>
    <message>
        <source>Brake into orbit</source>
        <translation>Freiner en orbite</translation>
    </message>
    <message>
        <source>Adds a burn on arrival, into a circular orbit.</source>
        <translation>Ajoute une manœuvre à l’arrivée, vers une orbite circulaire.</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>Add a craft, and correct its burn until it makes the chosen transfer.</source>
        <translation>Ajouter une sonde, et corriger sa manœuvre jusqu’à ce qu’elle suive le transfert choisi.</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a transfer&apos;s first body</comment>
        <translation>De</translation>
    </message>
    <message>
        <source>The body to leave.</source>
        <translation>Le corps à quitter.</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a transfer&apos;s last body</comment>
        <translation>Vers</translation>
    </message>
    <message>
        <source>The body to reach.</source>
        <translation>Le corps à atteindre.</translation>
    </message>
    <message>
        <source>Range and orbits</source>
        <translation>Intervalles et orbites</translation>
    </message>
    <message>
        <source>Mapping the transfers</source>
        <translation>Calcul de la carte des transferts</translation>
    </message>
    <message>
        <source>Choose a body to leave, and one to reach.</source>
        <translation>Choisissez un corps à quitter, et un à atteindre.</translation>
    </message>
    <message>
        <source>Leave on %1, and fly for %2</source>
        <translation>Départ le %1, pour %2 de vol</translation>
    </message>
    <message>
        <source>Correcting the burn</source>
        <translation>Correction de la manœuvre</translation>
    </message>
    <message>
        <source>Fly a transfer</source>
        <translation>Lancer un transfert</translation>
    </message>
    <message>
        <source>The orbits keep their shapes, so their periods and speeds follow the new mass.</source>
        <translation>Les orbites gardent leur forme ; leurs périodes et vitesses suivent donc la nouvelle masse.</translation>
    </message>
    <message>
        <source>it orbits nothing. Give it a parent, or edit its state vector.</source>
        <translation>il n’orbite autour de rien. Donnez-lui un parent, ou modifiez son vecteur d’état.</translation>
    </message>
    <message>
        <source>this orbit cannot have that “%1”; it would come out as %2.</source>
        <translation>cette orbite ne peut pas avoir ce « %1 » ; il vaudrait %2.</translation>
    </message>
    <message>
        <source>Remove bodies</source>
        <translation>Supprimer des corps</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out. Check its signs and brackets.</source>
        <translation>« %1 » ne peut pas être calculé. Vérifiez ses signes et ses parenthèses.</translation>
    </message>
    <message>
        <source>“%1” is not a known unit.</source>
        <translation>« %1 » n’est pas une unité connue.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of what it is compared with.</source>
        <translation>« %1 » n’est pas une unité de la grandeur comparée.</translation>
    </message>
    <message>
        <source>the units in “%1” do not make this quantity. Give every term its unit.</source>
        <translation>les unités de « %1 » ne donnent pas cette grandeur. Donnez son unité à chaque terme.</translation>
    </message>
    <message>
        <source>it is damaged.</source>
        <translation>il est endommagé.</translation>
    </message>
    <message>
        <source>The file&apos;s record of the run&apos;s past and of the lab was left out: %1</source>
        <translation>L’historique de la simulation et du labo, dans ce fichier, a été ignoré : %1</translation>
    </message>
    <message>
        <source>The run has paused at an event. Play to carry on.</source>
        <translation>Le calcul s’est arrêté sur un événement. Relancez la lecture pour continuer.</translation>
    </message>
    <message>
        <source>A headset needs OpenGL 3.3, which this display lacks.</source>
        <translation>Un casque a besoin d’OpenGL 3.3, que cet affichage n’a pas.</translation>
    </message>
    <message>
        <source>Point at a body</source>
        <translation>Viser un corps</translation>
    </message>
    <message>
        <source>Grab the scene</source>
        <translation>Saisir la scène</translation>
    </message>
    <message>
        <source>Scale the scene</source>
        <translation>Redimensionner la scène</translation>
    </message>
    <message>
        <source>This OpenXR runtime works only with X11. Start Orrery with QT_QPA_PLATFORM=xcb.</source>
        <translation>Cet environnement OpenXR ne fonctionne qu’avec X11. Lancez Orrery avec QT_QPA_PLATFORM=xcb.</translation>
    </message>
    <message>
        <source>No OpenXR runtime answers. Install one, such as Monado or SteamVR, make it the active one, and start it.</source>
        <translation>Aucun environnement OpenXR ne répond. Installez-en un, comme Monado ou SteamVR, rendez-le actif et démarrez-le.</translation>
    </message>
    <message>
        <source>A headset needs the OpenXR loader, which is missing. Install the package libopenxr-loader1.</source>
        <translation>Un casque a besoin du chargeur OpenXR, qui est absent. Installez le paquet libopenxr-loader1.</translation>
    </message>
    <message>
        <source>The OpenXR runtime does not take pictures from OpenGL.</source>
        <translation>L’environnement OpenXR n’accepte pas les images d’OpenGL.</translation>
    </message>
    <message>
        <source>The OpenXR runtime finds no headset. Plug one in, and switch it on.</source>
        <translation>L’environnement OpenXR ne trouve aucun casque. Branchez-en un et allumez-le.</translation>
    </message>
    <message>
        <source>The headset has stopped: %1 answered %2.</source>
        <translation>Le casque s’est arrêté : %1 a répondu %2.</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nord-est</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nord-ouest</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Sud-ouest</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Sud-est</translation>
    </message>
    <message>
        <source>From the centre of %1</source>
        <translation>Depuis le centre de %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Depuis %1</translation>
    </message>
    <message>
        <source>%1; the view is %2° high</source>
        <translation>%1&#xa0;; le champ a %2° de haut</translation>
    </message>
    <message>
        <source>Pointer: %1</source>
        <translation>Pointeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Centre: %1</source>
        <translation>Centre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Total eclipse</source>
        <translation>Éclipse totale</translation>
    </message>
    <message>
        <source>Annular eclipse</source>
        <translation>Éclipse annulaire</translation>
    </message>
    <message>
        <source>Limit of the partial eclipse</source>
        <translation>Limite de l’éclipse partielle</translation>
    </message>
    <message>
        <source>Ecliptic</source>
        <translation>Écliptique</translation>
    </message>
    <message>
        <source>RA %1, Dec %2</source>
        <translation>AD %1, Déc %2</translation>
    </message>
    <message>
        <source>%1; azimuth %2, elevation %3</source>
        <translation>%1&#xa0;; azimut %2, hauteur %3</translation>
    </message>
    <message>
        <source>Change the figure</source>
        <translation>Modifier la figure</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figure est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Affichée</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Couleur…</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continu</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tirets</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Pointillés</translation>
    </message>
    <message>
        <source>Dashes and dots</source>
        <translation>Tirets et points</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Edit the figure…</source>
        <translation>Modifier la figure…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Undo the zoom</source>
        <translation>Annuler le zoom</translation>
    </message>
    <message>
        <source>Keep these limits</source>
        <translation>Garder ces bornes</translation>
    </message>
    <message>
        <source>Hold the curves, to compare</source>
        <translation>Garder les courbes, pour comparer</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copier la figure</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Titles, limits, lines and more. A right click on the plot has them too.</source>
        <translation>Titres, bornes, traits, etc. Un clic droit sur le graphique les propose aussi.</translation>
    </message>
    <message>
        <source>Nothing was saved: this cannot be written as “%1”. Choose one of the endings %2.</source>
        <translation>Rien n’a été enregistré : ceci ne peut pas s’écrire en « %1 ». Choisissez l’une des extensions %2.</translation>
    </message>
    <message>
        <source>Nothing was saved, as the plot is empty. %1</source>
        <translation>Rien n’a été enregistré, car le graphique est vide. %1</translation>
    </message>
    <message>
        <source>F2 on a cell</source>
        <translation>F2 sur une cellule</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>La modifier</translation>
    </message>
    <message>
        <source>Shift+Space, Ctrl+Space on a cell</source>
        <translation>Maj+Espace, Ctrl+Espace sur une cellule</translation>
    </message>
    <message>
        <source>Select its row, or its column</source>
        <translation>Sélectionner sa ligne, ou sa colonne</translation>
    </message>
    <message>
        <source>Add an asteroid or a comet</source>
        <translation>Ajouter un astéroïde ou une comète</translation>
    </message>
    <message>
        <source>Its name, number or designation, such as Apophis, 1P or 2024 YR4.</source>
        <translation>Son nom, son numéro ou sa désignation, comme Apophis, 1P ou 2024 YR4.</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>Agrandir ou restaurer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>With the date</source>
        <translation>Avec la date</translation>
    </message>
    <message>
        <source>Writes the date or time on every frame.</source>
        <translation>Écrit la date ou le temps sur chaque image.</translation>
    </message>
    <message>
        <source>New window</source>
        <translation>Nouvelle fenêtre</translation>
    </message>
    <message>
        <source>Open in a new window…</source>
        <translation>Ouvrir dans une nouvelle fenêtre…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Clear the cells</source>
        <translation>Effacer les cellules</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Recopier vers le bas</translation>
    </message>
    <message>
        <source>Fill a series…</source>
        <translation>Remplir une série…</translation>
    </message>
    <message>
        <source>Copy the bodies</source>
        <translation>Copier les corps</translation>
    </message>
    <message>
        <source>Remove the bodies</source>
        <translation>Supprimer les corps</translation>
    </message>
    <message>
        <source>Search or filter the table</source>
        <translation>Chercher ou filtrer dans le tableau</translation>
    </message>
    <message>
        <source>Add an asteroid or a comet from JPL…</source>
        <translation>Ajouter un astéroïde ou une comète du JPL…</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>« %1 » a été modifié par une autre fenêtre ou un autre programme.</translation>
    </message>
    <message>
        <source>Reloading it drops the changes that were made here.</source>
        <translation>Le recharger abandonne les modifications faites ici.</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>Le recharger</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Orrery did not close properly. Recover the unsaved work on “%1”, of %2?</source>
        <translation>Orrery ne s’est pas fermé correctement. Récupérer le travail non enregistré sur « %1 », du %2 ?</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>The view takes most of the window.</source>
        <translation>La vue occupe l’essentiel de la fenêtre.</translation>
    </message>
    <message>
        <source>The table of bodies takes most of the window.</source>
        <translation>Le tableau des corps occupe l’essentiel de la fenêtre.</translation>
    </message>
    <message>
        <source>The lab and the plots take most of the window.</source>
        <translation>Le labo et les graphiques occupent l’essentiel de la fenêtre.</translation>
    </message>
    <message>
        <source>Maximise the dock</source>
        <translation>Agrandir le panneau</translation>
    </message>
    <message>
        <source>Click in a dock first, or double-click its title.</source>
        <translation>Cliquez d’abord dans un panneau, ou double-cliquez sur son titre.</translation>
    </message>
    <message>
        <source>Next scenario</source>
        <translation>Scénario suivant</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Graphique</translation>
    </message>
    <message>
        <source>Only from the place where the view stands</source>
        <translation>Seulement depuis le lieu où se tient la vue</translation>
    </message>
    <message>
        <source>Otherwise from anywhere on that body. Risings and settings are always of that place.</source>
        <translation>Sinon, depuis tout point de ce corps. Les levers et couchers sont toujours ceux de ce lieu.</translation>
    </message>
    <message>
        <source>Of the body</source>
        <translation>Du corps</translation>
    </message>
    <message>
        <source>With none, any will do.</source>
        <translation>Sans choix, tout corps convient.</translation>
    </message>
    <message>
        <source>With the body</source>
        <translation>Avec le corps</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>Next event in the sky</source>
        <translation>Prochain phénomène céleste</translation>
    </message>
    <message>
        <source>Choose a body to look from, and others to look at.</source>
        <translation>Choisissez un corps d’où regarder, et d’autres à regarder.</translation>
    </message>
    <message>
        <source>A town, an observatory or its code, or longitude and latitude</source>
        <translation>Une ville, un observatoire ou son code, ou longitude et latitude</translation>
    </message>
    <message>
        <source>Stand at a place</source>
        <translation>Se tenir en un lieu</translation>
    </message>
    <message>
        <source>Stand on one body, and select another.</source>
        <translation>Tenez-vous sur un corps, et sélectionnez-en un autre.</translation>
    </message>
    <message>
        <source>The estimated error in the position of %1, the worst body, as a share of its orbit. It includes what chaos has made of earlier errors.</source>
        <translation>L’erreur estimée sur la position de %1, le corps le moins précis, en fraction de son orbite. Elle inclut ce que le chaos a fait des erreurs antérieures.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Stand at a place…</source>
        <translation>Se tenir en un lieu…</translation>
    </message>
    <message>
        <source>Path against the stars</source>
        <translation>Chemin parmi les étoiles</translation>
    </message>
    <message>
        <source>Show in a headset</source>
        <translation>Afficher dans un casque</translation>
    </message>
    <message>
        <source>Next event in the sky…</source>
        <translation>Prochain phénomène céleste…</translation>
    </message>
    <message>
        <source>Error above 1% of an orbit</source>
        <translation>Erreur de plus de 1 % d’une orbite</translation>
    </message>
    <message>
        <source>The run&apos;s estimate of how far the body is from the exact solution.</source>
        <translation>L’écart entre le corps et la solution exacte, selon l’estimation de la simulation.</translation>
    </message>
    <message>
        <source>A body may be anywhere in its halo</source>
        <translation>Un corps peut être n’importe où dans son halo</translation>
    </message>
    <message>
        <source>Where the line is red, from %1 on, the error is above 1% of an orbit.</source>
        <translation>Là où la ligne est rouge, à partir de %1, l’erreur dépasse 1 % d’une orbite.</translation>
    </message>
    <message>
        <source>χ² is %1 on %2 observations. Click a point to leave it out.</source>
        <translation>χ² vaut %1 sur %2 observations. Cliquez sur un point pour l’écarter.</translation>
    </message>
    <message>
        <source>%1: rms %2″, with %3 of %4 rejected. Click a point to leave it out.</source>
        <translation>%1 : écart type %2″, avec %3 rejetées sur %4. Cliquez sur un point pour l’écarter.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Gigue</translation>
    </message>
    <message>
        <source>Choose what is free</source>
        <translation>Choisir ce qui est libre</translation>
    </message>
    <message>
        <source>Leave out an observation</source>
        <translation>Écarter une observation</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Add a file of observations.</source>
        <translation>Ajouter un fichier d’observations.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Forget the observations.</source>
        <translation>Oublier les observations.</translation>
    </message>
    <message>
        <source>Free another path of --set</source>
        <translation>Libérer un autre chemin de --set</translation>
    </message>
    <message>
        <source>Fit an extra scatter for each instrument that measures velocities.</source>
        <translation>Ajuster une dispersion supplémentaire pour chaque instrument qui mesure des vitesses.</translation>
    </message>
    <message>
        <source>Stop the fit.</source>
        <translation>Arrêter l’ajustement.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Make the best fit the scenario. Undo leads back.</source>
        <translation>Faire du meilleur ajustement le scénario. Annuler permet de revenir.</translation>
    </message>
    <message>
        <source>Fit observations</source>
        <translation>Ajuster aux observations</translation>
    </message>
    <message>
        <source>Find the values that fit the observations best.</source>
        <translation>Trouver les valeurs qui s’accordent le mieux aux observations.</translation>
    </message>
    <message>
        <source>Add observations</source>
        <translation>Ajouter des observations</translation>
    </message>
    <message>
        <source>Add a file of observations first.</source>
        <translation>Ajoutez d’abord un fichier d’observations.</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Ajustement en cours</translation>
    </message>
    <message>
        <source>Reading observations</source>
        <translation>Lecture des observations</translation>
    </message>
    <message>
        <source>No observations</source>
        <translation>Aucune observation</translation>
    </message>
    <message>
        <source>%1 observations are read. Press Fit observations.</source>
        <translation>%1 observations ont été lues. Appuyez sur Ajuster aux observations.</translation>
    </message>
    <message>
        <source>Drop a file of astrometry, transit times or radial velocities here.</source>
        <translation>Déposez ici un fichier d’astrométrie, d’instants de transit ou de vitesses radiales.</translation>
    </message>
    <message>
        <source>There is no fit to apply yet.</source>
        <translation>Il n’y a pas encore d’ajustement à appliquer.</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>Appliquer l’ajustement</translation>
    </message>
    <message>
        <source>There is no fit to export yet.</source>
        <translation>Il n’y a pas encore d’ajustement à exporter.</translation>
    </message>
    <message>
        <source>Export the residuals</source>
        <translation>Exporter les résidus</translation>
    </message>
    <message>
        <source>Free parameters</source>
        <translation>Paramètres libres</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Double-click to type LOW:HIGH for bounds, or MEAN~SIGMA for a prior.</source>
        <translation>Double-cliquez pour saisir MIN:MAX pour des bornes, ou MOYENNE~SIGMA pour un a priori.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>O−C of %1</source>
        <translation>O−C de %1</translation>
    </message>
    <message>
        <source>Velocities folded on %1</source>
        <translation>Vitesses repliées sur %1</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartées</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>Jours depuis le %1</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Phase since the transit</source>
        <translation>Phase depuis le transit</translation>
    </message>
    <message>
        <source>Radial velocity</source>
        <translation>Vitesse radiale</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Particule</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Observations and their fit take most of the window.</source>
        <translation>Les observations et leur ajustement occupent l’essentiel de la fenêtre.</translation>
    </message>
    <message>
        <source>Drawing clones</source>
        <translation>Tirage des clones</translation>
    </message>
    <message>
        <source>Add clones of the orbit</source>
        <translation>Ajouter des clones de l’orbite</translation>
    </message>
    <message>
        <source>Search until</source>
        <translation>Chercher jusqu’au</translation>
    </message>
    <message>
        <source>Impact risk</source>
        <translation>Risque d’impact</translation>
    </message>
    <message>
        <source>Searching for impacts</source>
        <translation>Recherche d’impacts</translation>
    </message>
    <message>
        <source>Add observations…</source>
        <translation>Ajouter des observations…</translation>
    </message>
    <message>
        <source>Impact risk…</source>
        <translation>Risque d’impact…</translation>
    </message>
    <message>
        <source>Orrery can use a headset only on Linux.</source>
        <translation>Orrery ne peut utiliser un casque que sous Linux.</translation>
    </message>
</context>
</TS>
