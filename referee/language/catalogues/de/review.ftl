# A review. A reason is a whole sentence.

review-moment = Eine Idee fürs nächste Mal, { $player }: „{ $better }“. Deine Gewinnchance hätte bei { $chance } % gelegen, nach „{ $played }“ lag sie bei { $left } %.
review-explained = { $moment } { $reason }
review-luck = { $event } Das war Glück für { $player }: Die Gewinnchance stieg um { $points } von 100.
