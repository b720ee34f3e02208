import { prepareLanguage } from './prepare';

prepareLanguage();
