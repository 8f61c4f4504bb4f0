import { translator } from "../lib/i18n.js";

export const t = translator(
  {
    storage: "Storage",
    persistent:
      "Your tables and campaigns are in this browser, which has agreed to keep them until you clear this site’s data.",
    evictable:
      "Your tables and campaigns are in this browser, which has not agreed to keep them: it may delete them if it runs out of room, or if you stay away for long. Installing the app usually makes it agree. Save a backup now and then.",
    evictableBriefly: "This browser may delete your data to make room. Keep a backup.",
    nothing:
      "This browser lets Sortes store nothing. You can play, but all is lost when this tab closes or reloads, unless you save a backup.",
    full: "There is no room left, so the last change was not made. All that came before is safe. Save a backup, and make room on this device.",
    blocked: "Waiting for another tab of Sortes, which is busy or asleep. If this lasts, close that tab.",
    askAgain: "Ask to keep them",
    usage: "It uses {megabytes} MB.",
    offline: "Sortes works here with no network.",
    onlineOnly: "Sortes needs the network to start here.",
    private: "It sends nothing anywhere.",
    newVersion: "A new version of Sortes is ready.",
    update: "Update",
    noEngine:
      "Sortes could not start in this browser. Check the network, or close its other tabs; it keeps trying.",
    interrupted: "Sortes was stopped during this action and has started again. Check whether it was done.",
    fault: "Sortes failed on this action.",
  },
  {
    storage: "Stockage",
    persistent:
      "Vos tables et vos campagnes sont dans ce navigateur, qui a accepté de les garder tant que vous n’effacez pas les données de ce site.",
    evictable:
      "Vos tables et vos campagnes sont dans ce navigateur, qui n’a pas promis de les garder : il peut les effacer s’il manque de place, ou après une longue absence. Installer l’application suffit souvent à le convaincre. Faites une sauvegarde de temps en temps.",
    evictableBriefly: "Ce navigateur peut effacer vos données. Gardez une sauvegarde.",
    nothing:
      "Ce navigateur ne laisse rien enregistrer à Sortes. Vous pouvez jouer, mais sans sauvegarde tout sera perdu à la fermeture ou au rechargement de cet onglet.",
    full: "Il n’y a plus de place : la dernière modification n’a pas été faite. Tout ce qui précède est intact. Faites une sauvegarde et libérez de la place sur cet appareil.",
    blocked: "En attente d’un autre onglet de Sortes, occupé ou en veille. Si cela dure, fermez-le.",
    askAgain: "Demander à les garder",
    usage: "Il occupe {megabytes} Mo.",
    offline: "Sortes fonctionne ici sans réseau.",
    onlineOnly: "Sortes a besoin du réseau pour démarrer ici.",
    private: "Il n’envoie rien nulle part.",
    newVersion: "Une nouvelle version de Sortes est prête.",
    update: "Mettre à jour",
    noEngine:
      "Sortes n’a pas pu démarrer dans ce navigateur. Vérifiez le réseau ou fermez ses autres onglets ; il réessaie tout seul.",
    interrupted: "Sortes a été arrêté pendant cette action et a redémarré. Vérifiez si elle a été faite.",
    fault: "Sortes a échoué sur cette action.",
  },
);
