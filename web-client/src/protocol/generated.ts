// Generated from protocol/schema.json by `npm run generate`. Do not edit.

export type Message =
  ClientMessage | ServerMessage | ReviewAnswer | AdminAnswer | IdentityBody | NoticeBody | LeagueBody | MapAnswer;
export type ClientMessage =
  | HelloMessage
  | RenameMessage
  | CreateMessage
  | JoinMessage
  | LeaveMessage
  | ConfigureMessage
  | AddBotMessage
  | ClearSeatMessage
  | SetColorMessage
  | StartMessage
  | MoveMessage
  | ExplainMessage
  | PointMessage
  | PingMessage
  | MakeDeviceKeyMessage
  | ListRoomsMessage
  | OrderSeatsMessage
  | ShuffleSeatsMessage
  | RedealMessage
  | MakeHostMessage
  | ChangeSettingsMessage
  | MoveBatchMessage
  | UndoMessage
  | RefuseOffersMessage
  | PauseMessage
  | HandToBotMessage
  | AskSeatMessage
  | AnswerSeatMessage
  | VoteAbandonMessage
  | RematchMessage
  | SayMessage
  | ReactMessage
  | AskStillHereMessage
  | StillHereMessage
  | ConsiderOfferMessage
  | ReadLogMessage
  | SkipBuildingMessage
  | ReadInvitationMessage
  | ReadPreviewMessage
  | MakePersonalKeyMessage
  | LookingMessage
  | PlanDiscardMessage
  | JoinReviewMessage
  | LeaveReviewMessage
  | FollowReviewMessage
  | LeadReviewMessage
  | ShowInReviewMessage
  | PointInReviewMessage;
export type OptionValue = boolean | number | string;
export type Seat = number;
export type Color = "red" | "blue" | "orange" | "white" | "green" | "purple" | "black" | "pink";
export type Move =
  | BuildRoadMove
  | BuildSettlementMove
  | BuildCityMove
  | RollMove
  | EndTurnMove
  | DiscardMove
  | MoveRobberMove
  | BuyCardMove
  | PlayKnightMove
  | PlayRoadBuildingMove
  | PlayYearOfPlentyMove
  | PlayMonopolyMove
  | TradeBankMove
  | OfferTradeMove
  | AcceptTradeMove
  | DeclineTradeMove
  | CancelTradeMove
  | ConfirmTradeMove
  | InviteOffersMove
  | CounterTradeMove
  | PickResourceMove
  | ResignMove
  | AbandonMove
  | BuildShipMove
  | MoveShipMove
  | MovePirateMove
  | PickGoldMove
  | BuildKnightMove
  | ActivateKnightMove
  | PromoteKnightMove
  | MoveKnightMove
  | ChaseMove
  | RetreatKnightMove
  | BuildWallMove
  | ImproveMove
  | LoseCityMove
  | UseAqueductMove
  | DrawProgressMove
  | DiscardProgressMove
  | PlayAlchemistMove
  | PlayCraneMove
  | PlayEngineerMove
  | PlayInventorMove
  | PlayIrrigationMove
  | PlayMedicineMove
  | PlayMiningMove
  | PlaySmithMove
  | PlayCommercialHarborMove
  | OfferHarborMove
  | AnswerHarborMove
  | PlayMasterMerchantMove
  | TakeCardsMove
  | PlayMerchantMove
  | PlayMerchantFleetMove
  | PlayResourceMonopolyMove
  | PlayTradeMonopolyMove
  | PlayBishopMove
  | PlayDeserterMove
  | DesertKnightMove
  | PlaceKnightMove
  | PlayDiplomatMove
  | PlayIntrigueMove
  | PlaySaboteurMove
  | PlaySpyMove
  | TakeProgressMove
  | PlayWarlordMove
  | PlayWeddingMove
  | GiveCardsMove
  | AddZombieMove
  | KillZombiesMove
  | PayDamageCardMove
  | DemolishRoadMove
  | DemolishBuildingMove
  | RepelRobberMove
  | FaceRobberMove
  | ForfeitCardMove
  | TakeStartingCardsMove
  | GiveCardMove
  | StockShipMove
  | PlayLibraryMove
  | PlayUniversityMove
  | MoveInfiltratorMove
  | BanishPirateMove
  | RelocatePirateMove
  | BuildFreeSettlementMove
  | ConvertFreeSettlementMove
  | BuildAtShortDistanceMove
  | TakeHelpingHandMove
  | BuySpecialPointsMove
  | PersuadeMove
  | TakeReliefMove
  | PassReliefMove
  | SetReliefPassingMove
  | TakeWarSuppliesMove
  | BeginArmageddonMove
  | BuyMissileMove
  | LaunchMissileMove
  | LaunchThermonuclearMove
  | EndSalvoMove
  | HoldFireMove
  | CleanUpHexMove
  | MoveTerroristMove
  | SabotageRoadMove
  | SabotageBuildingMove
  | StealMissileMove
  | ForgoSabotageMove
  | ForceRerollMove
  | AcceptSabotageMove
  | AimStolenMissileMove
  | DeclareVictoryMove;
export type Edge = string;
export type Corner = string;
export type Hex = string;
export type Good = "lumber" | "brick" | "wool" | "grain" | "ore" | "paper" | "cloth" | "coin" | "missile";
export type Track = "science" | "trade" | "politics";
export type Card =
  | "knight"
  | "road_building"
  | "year_of_plenty"
  | "monopoly"
  | "library"
  | "university"
  | "market"
  | "chapel"
  | "great_hall"
  | "thermonuclear_missile"
  | "alchemist"
  | "crane"
  | "engineer"
  | "inventor"
  | "irrigation"
  | "medicine"
  | "mining"
  | "printer"
  | "smith"
  | "commercial_harbor"
  | "master_merchant"
  | "merchant"
  | "merchant_fleet"
  | "resource_monopoly"
  | "trade_monopoly"
  | "bishop"
  | "constitution"
  | "deserter"
  | "diplomat"
  | "intrigue"
  | "saboteur"
  | "spy"
  | "warlord"
  | "wedding";
export type Pirate = "robber" | "infiltrator";
export type BotPace = "slow" | "normal" | "fast" | "fastest";
export type TimerSpeed = "off" | "slow" | "normal" | "fast" | "daily";
export type Reaction = "thumbs_up" | "laugh" | "wow" | "sad" | "angry" | "well_played";
export type ServerMessage =
  | WelcomeMessage
  | RoomMessage
  | StateMessage
  | UpdateMessage
  | ExplanationMessage
  | PointedMessage
  | ErrorMessage
  | LeftMessage
  | PongMessage
  | RoomListMessage
  | DeviceKeyMessage
  | ChatMessage
  | ClockMessage
  | LogMessage
  | RegisteredMessage
  | InvitationMessage
  | PreviewMessage
  | PersonalKeyMessage
  | ReviewersMessage
  | ReviewShownMessage
  | ReviewPointedMessage;
export type PhraseKey =
  | "cities_knights.alchemist_needs"
  | "cities_knights.aqueduct_first"
  | "cities_knights.bad_activation"
  | "cities_knights.bad_improvement"
  | "cities_knights.bad_knight"
  | "cities_knights.bad_knight_move"
  | "cities_knights.bad_promotion"
  | "cities_knights.bad_wall"
  | "cities_knights.before_first_attack"
  | "cities_knights.chase_first"
  | "cities_knights.city_first"
  | "cities_knights.crane_needs"
  | "cities_knights.desert_first"
  | "cities_knights.deserter_needs"
  | "cities_knights.diplomat_needs"
  | "cities_knights.discard_progress_first"
  | "cities_knights.draw_first"
  | "cities_knights.engineer_needs"
  | "cities_knights.few_progress_cards"
  | "cities_knights.give_first"
  | "cities_knights.harbor_first"
  | "cities_knights.intrigue_needs"
  | "cities_knights.inventor_needs"
  | "cities_knights.irrigation_needs"
  | "cities_knights.lose_city_first"
  | "cities_knights.map_help"
  | "cities_knights.master_merchant_needs"
  | "cities_knights.medicine_needs"
  | "cities_knights.merchant_needs"
  | "cities_knights.mining_needs"
  | "cities_knights.more_commodities"
  | "cities_knights.more_improvements"
  | "cities_knights.more_walls"
  | "cities_knights.no_basic_knight"
  | "cities_knights.no_chase"
  | "cities_knights.no_city"
  | "cities_knights.no_development_cards"
  | "cities_knights.no_harbor_offer"
  | "cities_knights.no_improvement"
  | "cities_knights.no_inactive_knight"
  | "cities_knights.no_knight_move"
  | "cities_knights.no_knight_site"
  | "cities_knights.no_map"
  | "cities_knights.no_promotion"
  | "cities_knights.no_ready_knight"
  | "cities_knights.no_sea"
  | "cities_knights.no_wall_site"
  | "cities_knights.opponent_needs_card"
  | "cities_knights.place_knight_first"
  | "cities_knights.points_to_win_help"
  | "cities_knights.retreat_first"
  | "cities_knights.saboteur_needs"
  | "cities_knights.spy_first"
  | "cities_knights.spy_needs"
  | "cities_knights.stronger_defence"
  | "cities_knights.stronger_knights"
  | "cities_knights.summary_1"
  | "cities_knights.summary_2"
  | "cities_knights.summary_3"
  | "cities_knights.take_first"
  | "cities_knights.title"
  | "cities_knights.wedding_needs"
  | "classic.already_rolled"
  | "classic.bad_bank_trade"
  | "classic.bad_city"
  | "classic.bad_discard"
  | "classic.bad_invitation"
  | "classic.bad_offer"
  | "classic.bad_pick"
  | "classic.bad_price"
  | "classic.bad_road"
  | "classic.bad_robber_move"
  | "classic.bad_settlement"
  | "classic.bad_year_of_plenty"
  | "classic.bank_empty"
  | "classic.below_bank_rate"
  | "classic.build_only"
  | "classic.cannot_accept"
  | "classic.cannot_pay"
  | "classic.deck_empty"
  | "classic.dice_deck"
  | "classic.dice_help"
  | "classic.dice_label"
  | "classic.dice_random"
  | "classic.discard_first"
  | "classic.discard_limit_help"
  | "classic.discard_limit_label"
  | "classic.extra_building_help"
  | "classic.extra_building_label"
  | "classic.extra_building_none"
  | "classic.extra_building_paired"
  | "classic.extra_building_special_phase"
  | "classic.free_road_first"
  | "classic.fresh_card"
  | "classic.friendly_robber_help"
  | "classic.friendly_robber_label"
  | "classic.gold_help"
  | "classic.gold_label"
  | "classic.head_start_help"
  | "classic.head_start_label"
  | "classic.layout_balanced"
  | "classic.layout_beginner"
  | "classic.layout_help"
  | "classic.layout_label"
  | "classic.layout_random"
  | "classic.layout_spiral"
  | "classic.no_city_site"
  | "classic.no_free_road_site"
  | "classic.no_harbors"
  | "classic.no_pieces"
  | "classic.no_road_site"
  | "classic.no_settlement_site"
  | "classic.no_such_card"
  | "classic.no_such_offer"
  | "classic.no_trade_yet"
  | "classic.not_accepted"
  | "classic.not_now"
  | "classic.nothing_to_offer"
  | "classic.one_card_a_turn"
  | "classic.paired_turn"
  | "classic.pick_first"
  | "classic.points_to_win_help"
  | "classic.points_to_win_label"
  | "classic.road_first"
  | "classic.robber_first"
  | "classic.robber_missing"
  | "classic.robber_unwanted"
  | "classic.roll_first"
  | "classic.settlement_first"
  | "classic.summary_1"
  | "classic.summary_2"
  | "classic.summary_3"
  | "classic.target_too_high"
  | "classic.technology_help"
  | "classic.technology_label"
  | "classic.title"
  | "classic.volcano_help"
  | "classic.volcano_label"
  | "coach.better_card"
  | "coach.blocks"
  | "coach.brick"
  | "coach.card"
  | "coach.grain"
  | "coach.hand"
  | "coach.harbor"
  | "coach.helps_leader"
  | "coach.income"
  | "coach.knight"
  | "coach.largest_army"
  | "coach.longest_road"
  | "coach.lumber"
  | "coach.may_lose"
  | "coach.may_score"
  | "coach.may_win"
  | "coach.more_cards"
  | "coach.new_resource"
  | "coach.not_judged"
  | "coach.one_more_card"
  | "coach.one_point"
  | "coach.ore"
  | "coach.over_limit"
  | "coach.overall"
  | "coach.points"
  | "coach.rival_scores"
  | "coach.road"
  | "coach.robs_leader"
  | "coach.scarce"
  | "coach.site"
  | "coach.slows_leader"
  | "coach.slows_rivals"
  | "coach.takes_cards"
  | "coach.wins"
  | "coach.wool"
  | "core.chance_impossible"
  | "core.chance_left_over"
  | "core.chance_missing"
  | "core.choice_not_open"
  | "core.game_over"
  | "core.not_your_turn"
  | "core.out_of_game"
  | "core.wait_for_others"
  | "daily.bad_turn_hours"
  | "daily.no_deadline_missed"
  | "daily.nobody_is_asked"
  | "escape.bad_cargo"
  | "escape.bad_gift"
  | "escape.bad_starting_cards"
  | "escape.gifts_only"
  | "escape.gifts_used"
  | "escape.horseman_start"
  | "escape.map_deserts"
  | "escape.map_outline"
  | "escape.no_cargo"
  | "escape.no_ship_city"
  | "escape.not_connected"
  | "escape.not_docked"
  | "escape.nothing_to_give"
  | "escape.one_starship"
  | "escape.open_hands_help"
  | "escape.open_hands_label"
  | "escape.pick_first"
  | "escape.roads_first"
  | "escape.settlement_first"
  | "escape.summary_1"
  | "escape.summary_2"
  | "escape.summary_3"
  | "escape.title"
  | "identity.in_same_game"
  | "identity.merged"
  | "identity.no_such_device"
  | "identity.other_site"
  | "identity.signed_out"
  | "identity.stale_personal_key"
  | "input.a_hand"
  | "input.a_list"
  | "input.a_message"
  | "input.a_record"
  | "input.a_snapshot"
  | "input.a_string"
  | "input.a_whole_number"
  | "input.an_object"
  | "input.an_object_of_counts"
  | "input.an_object_with_type"
  | "input.bad_board"
  | "input.bad_id_length"
  | "input.empty_file"
  | "input.ends_early"
  | "input.game_for_one"
  | "input.game_for_several"
  | "input.gzip_cut_off"
  | "input.gzip_damaged"
  | "input.line_and_column"
  | "input.map_needs_players"
  | "input.map_seats_at_most"
  | "input.message_too_large"
  | "input.missing_field"
  | "input.move_with_seat_or_chance"
  | "input.must_be"
  | "input.nested_too_deep"
  | "input.not_a_record"
  | "input.not_an_object"
  | "input.not_unicode"
  | "input.not_utf8"
  | "input.number_too_large"
  | "input.option_needs_players"
  | "input.option_not_a_choice"
  | "input.option_not_a_flag"
  | "input.option_not_off_or_in_range"
  | "input.option_not_with_map"
  | "input.option_out_of_range"
  | "input.option_without_value"
  | "input.out_of_range"
  | "input.record_too_large"
  | "input.record_too_long"
  | "input.record_version"
  | "input.repeated_field"
  | "input.shorter"
  | "input.stored_game_damaged"
  | "input.stored_game_newer"
  | "input.stored_game_unknown"
  | "input.syntax_error"
  | "input.too_many_items"
  | "input.true_or_false"
  | "input.unexpected_character"
  | "input.unknown_draw"
  | "input.unknown_game"
  | "input.unknown_message"
  | "input.unknown_option"
  | "input.unknown_place"
  | "input.unknown_revision"
  | "input.unknown_type"
  | "input.unknown_word"
  | "input.utf16_cut_off"
  | "input.zip_file"
  | "league.bad_invitation"
  | "league.founder_only"
  | "league.has_started"
  | "league.host_only"
  | "league.is_branch"
  | "league.name_empty"
  | "league.name_invalid"
  | "league.name_too_long"
  | "league.no_such_game"
  | "league.no_such_league"
  | "league.no_such_member"
  | "league.no_such_season"
  | "league.season_has_begun"
  | "league.server_full"
  | "league.too_many_games"
  | "league.too_many_leagues"
  | "league.too_many_members"
  | "league.too_many_seasons"
  | "map.bad_bonus"
  | "map.bad_number"
  | "map.bad_points"
  | "map.bad_seats"
  | "map.clover"
  | "map.fog_numbers"
  | "map.fog_terrains"
  | "map.harbor_inland"
  | "map.harbor_pool"
  | "map.help"
  | "map.hex_needs_number"
  | "map.hex_needs_pool"
  | "map.hex_not_once"
  | "map.hex_takes_no_number"
  | "map.hex_terrain"
  | "map.islet"
  | "map.label"
  | "map.lagoon"
  | "map.long_island"
  | "map.needs_ships"
  | "map.no_room"
  | "map.not_a_map"
  | "map.not_land"
  | "map.pirate_ashore"
  | "map.pool_holds_fog"
  | "map.pool_numbers"
  | "map.pool_terrains"
  | "map.regions_touch"
  | "map.standard"
  | "map.too_little_land"
  | "map.too_many_harbors"
  | "map.too_many_hexes"
  | "map.too_many_regions"
  | "map.too_spread_out"
  | "map.two_harbors"
  | "map.unknown_place"
  | "map.unknown_word"
  | "map_advice.barren"
  | "map_advice.bonus"
  | "map_advice.brick"
  | "map_advice.cut_off"
  | "map_advice.empty"
  | "map_advice.fog_numbers"
  | "map_advice.fog_terrains"
  | "map_advice.grain"
  | "map_advice.harbor_inland"
  | "map_advice.harbor_pool"
  | "map_advice.hex_twice"
  | "map_advice.lacks"
  | "map_advice.lumber"
  | "map_advice.may_be_sea"
  | "map_advice.needs_number"
  | "map_advice.needs_points"
  | "map_advice.needs_sea"
  | "map_advice.needs_terrain"
  | "map_advice.no_game"
  | "map_advice.no_room"
  | "map_advice.number_on_dealt"
  | "map_advice.only_at_sea"
  | "map_advice.ore"
  | "map_advice.pirate"
  | "map_advice.points"
  | "map_advice.pool_holds_fog"
  | "map_advice.pool_numbers"
  | "map_advice.pool_terrains"
  | "map_advice.region"
  | "map_advice.regions_touch"
  | "map_advice.robber"
  | "map_advice.room_for_fewer"
  | "map_advice.seats"
  | "map_advice.start"
  | "map_advice.takes_no_number"
  | "map_advice.too_little_land"
  | "map_advice.too_many_harbors"
  | "map_advice.too_many_hexes"
  | "map_advice.too_many_regions"
  | "map_advice.too_spread_out"
  | "map_advice.too_uniform"
  | "map_advice.two_harbors"
  | "map_advice.unreachable"
  | "map_advice.unreadable"
  | "map_advice.wool"
  | "map_file.a_map"
  | "map_file.bad_cell"
  | "map_file.bad_corner"
  | "map_file.barren"
  | "map_file.chit_order"
  | "map_file.end_of_title"
  | "map_file.fault_at"
  | "map_file.gold_harbor"
  | "map_file.grid_too_large"
  | "map_file.grid_unended"
  | "map_file.harbor_at_sea"
  | "map_file.huge"
  | "map_file.large"
  | "map_file.later_bonuses"
  | "map_file.left_out"
  | "map_file.line"
  | "map_file.line_missing"
  | "map_file.more_things"
  | "map_file.needs_numbers"
  | "map_file.needs_one_number"
  | "map_file.needs_points"
  | "map_file.needs_sea"
  | "map_file.no_harbors"
  | "map_file.no_pirate"
  | "map_file.no_trade"
  | "map_file.no_trials"
  | "map_file.not_a_map"
  | "map_file.not_a_number"
  | "map_file.only_at_sea"
  | "map_file.other_pirate"
  | "map_file.other_value"
  | "map_file.repeated"
  | "map_file.seats_at_sea"
  | "map_file.start_by_hex"
  | "map_file.title_not_unicode"
  | "map_file.too_large"
  | "map_file.too_many_hexes"
  | "map_file.too_many_trials"
  | "map_file.too_spread"
  | "map_file.too_uniform"
  | "map_file.unknown_field"
  | "map_file.unknown_line"
  | "map_file.unplayable"
  | "map_file.version"
  | "map_file.zip_file"
  | "new_catan.bad_conversion"
  | "new_catan.bad_infiltrator_move"
  | "new_catan.bad_payment"
  | "new_catan.bad_persuasion"
  | "new_catan.bad_point_count"
  | "new_catan.bad_relief"
  | "new_catan.bad_short_distance"
  | "new_catan.bad_victim"
  | "new_catan.benefit_blocked"
  | "new_catan.benefit_used"
  | "new_catan.benefit_waiting"
  | "new_catan.benefits_not_once"
  | "new_catan.conversion_blocked"
  | "new_catan.frontiers_not_opposite"
  | "new_catan.lake_off_centre"
  | "new_catan.map_centre"
  | "new_catan.map_outline"
  | "new_catan.map_pasture"
  | "new_catan.no_benefit"
  | "new_catan.no_free_settlement"
  | "new_catan.no_pirates"
  | "new_catan.no_settlement_piece"
  | "new_catan.no_short_distance_site"
  | "new_catan.nobody_ahead"
  | "new_catan.nobody_to_persuade"
  | "new_catan.nothing_to_give"
  | "new_catan.outpost_scattered"
  | "new_catan.outposts_missing"
  | "new_catan.pirate_first"
  | "new_catan.pirate_off_board"
  | "new_catan.relief_first"
  | "new_catan.relief_not_now"
  | "new_catan.relief_unchanged"
  | "new_catan.short_distance_price"
  | "new_catan.sold_out"
  | "new_catan.summary_1"
  | "new_catan.summary_2"
  | "new_catan.summary_3"
  | "new_catan.title"
  | "notice.bad_keys"
  | "notice.host_not_allowed"
  | "notice.no_channel"
  | "notice.not_a_topic"
  | "notice.not_a_webhook"
  | "notice.not_https"
  | "notice.too_many_tests"
  | "own_map.edited_elsewhere"
  | "own_map.in_record"
  | "own_map.no_such_map"
  | "own_map.not_own"
  | "own_map.server_full"
  | "own_map.too_many"
  | "review.branch_too_late"
  | "review.cancelled"
  | "review.no_space_for_upload"
  | "review.not_own_upload"
  | "review.too_many_jobs"
  | "review.unreadable_move"
  | "review.uploads_full"
  | "seafarers.bad_gold_pick"
  | "seafarers.bad_pirate_move"
  | "seafarers.bad_ship"
  | "seafarers.bad_ship_move"
  | "seafarers.barren_start"
  | "seafarers.desert"
  | "seafarers.fog"
  | "seafarers.four_islands"
  | "seafarers.friendly_robber_help"
  | "seafarers.gold_first"
  | "seafarers.map_without_sea"
  | "seafarers.new_shores"
  | "seafarers.new_world"
  | "seafarers.no_ship_site"
  | "seafarers.no_ship_to_move"
  | "seafarers.points_missing"
  | "seafarers.ship_already_moved"
  | "seafarers.summary_1"
  | "seafarers.summary_2"
  | "seafarers.summary_3"
  | "seafarers.title"
  | "server.allowed"
  | "server.already_gone"
  | "server.already_seated"
  | "server.already_started"
  | "server.bad_batch"
  | "server.bad_query_number"
  | "server.bad_seat_order"
  | "server.binary_message"
  | "server.board_not_from_seed"
  | "server.branch_after_end"
  | "server.cannot_pause"
  | "server.cannot_read_games"
  | "server.cannot_read_room"
  | "server.cannot_save"
  | "server.cannot_undo"
  | "server.chat_empty"
  | "server.chat_has_controls"
  | "server.chat_invalid"
  | "server.chat_too_long"
  | "server.color_taken"
  | "server.duplicate_move"
  | "server.empty_batch"
  | "server.game_over"
  | "server.game_too_long"
  | "server.has_no_vote"
  | "server.hello_again"
  | "server.hello_first"
  | "server.http_request_failed"
  | "server.illegal_recorded_move"
  | "server.luck_not_from_seed"
  | "server.message_failed"
  | "server.name_empty"
  | "server.name_has_controls"
  | "server.name_invalid"
  | "server.name_too_long"
  | "server.needs_vote"
  | "server.no_spectators"
  | "server.no_such_level"
  | "server.no_such_move_type"
  | "server.no_such_place"
  | "server.no_such_room"
  | "server.no_such_seat"
  | "server.not_a_person"
  | "server.not_another_seat"
  | "server.not_asking"
  | "server.not_away"
  | "server.not_host"
  | "server.not_in_room"
  | "server.not_over"
  | "server.not_seated"
  | "server.not_started"
  | "server.opens_when_over"
  | "server.password_needed"
  | "server.paused"
  | "server.player_erased"
  | "server.position_fixed"
  | "server.room_full"
  | "server.rules_changed"
  | "server.seat_given_away"
  | "server.seat_taken"
  | "server.seats_free"
  | "server.seats_taken"
  | "server.server_full"
  | "server.stale_device_key"
  | "server.too_fast"
  | "server.too_many_new_players"
  | "server.too_many_new_rooms"
  | "server.too_many_uploads"
  | "server.too_many_wrong_codes"
  | "server.too_many_wrong_passwords"
  | "server.unknown_player"
  | "server.upload_name_too_long"
  | "server.upload_too_long"
  | "server.wrong_admin_token"
  | "server.wrong_password"
  | "server.wrong_protocol"
  | "solitaire.already_rolled"
  | "solitaire.bad_forfeit"
  | "solitaire.forfeit_first"
  | "solitaire.map_deserts"
  | "solitaire.map_too_small"
  | "solitaire.no_knight"
  | "solitaire.no_partner"
  | "solitaire.one_desert"
  | "solitaire.robber_first"
  | "solitaire.summary_1"
  | "solitaire.summary_2"
  | "solitaire.summary_3"
  | "solitaire.title"
  | "thermonuclear.aim_first"
  | "thermonuclear.already_declared"
  | "thermonuclear.answer_first"
  | "thermonuclear.attack_first"
  | "thermonuclear.bad_building_target"
  | "thermonuclear.bad_clean_up"
  | "thermonuclear.bad_road_target"
  | "thermonuclear.bad_stolen_target"
  | "thermonuclear.bad_supplies"
  | "thermonuclear.bad_target"
  | "thermonuclear.bad_terrorist_move"
  | "thermonuclear.bad_theft"
  | "thermonuclear.classic_first"
  | "thermonuclear.classic_over"
  | "thermonuclear.continuation_help"
  | "thermonuclear.continuation_label"
  | "thermonuclear.fresh_missile"
  | "thermonuclear.map_all_coast"
  | "thermonuclear.missile_cap"
  | "thermonuclear.missiles_sold_out"
  | "thermonuclear.no_clean_up_site"
  | "thermonuclear.no_lead"
  | "thermonuclear.no_missile"
  | "thermonuclear.nothing_irradiated"
  | "thermonuclear.pick_first"
  | "thermonuclear.place_first"
  | "thermonuclear.resist_first"
  | "thermonuclear.round_limit_help"
  | "thermonuclear.round_limit_label"
  | "thermonuclear.salvo_first"
  | "thermonuclear.summary_1"
  | "thermonuclear.summary_2"
  | "thermonuclear.summary_3"
  | "thermonuclear.terrorist_first"
  | "thermonuclear.title"
  | "together.bad_position"
  | "together.bad_tab"
  | "together.full"
  | "together.has_left"
  | "together.not_leader"
  | "together.not_reviewing"
  | "zombies.bad_building"
  | "zombies.bad_card"
  | "zombies.bad_hunt"
  | "zombies.bad_rising"
  | "zombies.bad_road"
  | "zombies.damage_first"
  | "zombies.discard_limit_help"
  | "zombies.discard_on_seven_help"
  | "zombies.discard_on_seven_label"
  | "zombies.fewer_zombies"
  | "zombies.hunt_first"
  | "zombies.less_damage"
  | "zombies.no_cards_left"
  | "zombies.no_road_left"
  | "zombies.nothing_owed"
  | "zombies.roads_first"
  | "zombies.summary_1"
  | "zombies.summary_2"
  | "zombies.summary_3"
  | "zombies.title"
  | "zombies.zombie_first"
  | "zombies.zombies_at_rivals";
export type OptionKind = "flag" | "number" | "choice";
export type Extra =
  | SeasExtra
  | SeaViewExtra
  | RealmExtra
  | RealmViewExtra
  | HordesExtra
  | ZombieOutlookExtra
  | DevastationExtra
  | EscapeBoardExtra
  | EscapeStateExtra
  | EscapeViewExtra
  | AlienOutpostsExtra
  | ColonyExtra
  | ColonyViewExtra
  | WarExtra
  | WarReportExtra;
export type WhyStuck = "closed" | "not_open" | "built_this_turn" | "beside_pirate" | "already_moved" | "nowhere_to_go";
export type EventFace = "science" | "trade" | "politics" | "barbarians";
export type Hindrance =
  | "inactive"
  | "just_activated"
  | "already_promoted"
  | "strongest"
  | "needs_fortress"
  | "no_piece"
  | "nowhere_to_go"
  | "nothing_to_chase"
  | "before_first_attack"
  | "no_city"
  | "no_free_city"
  | "top_level";
export type Benefit =
  | "extra_lumber"
  | "extra_brick"
  | "extra_wool"
  | "extra_grain"
  | "extra_ore"
  | "trade_lumber"
  | "trade_brick"
  | "trade_wool"
  | "trade_grain"
  | "trade_ore"
  | "free_roads"
  | "free_development"
  | "free_settlements"
  | "short_distance"
  | "anti_pirate"
  | "immunity"
  | "helping_hand"
  | "relief_fund"
  | "points_for_sale"
  | "persuasion";
export type BenefitStatus = "unclaimed" | "ready" | "used" | "waiting" | "blocked";
export type Scourge = "aliens" | "nature" | "terrorists";
export type WarEra = "classic_game" | "civilization" | "armageddon";
export type MissileKind = "nuclear" | "thermonuclear" | "stolen";
export type Terrain =
  "forest" | "hills" | "pasture" | "fields" | "mountains" | "desert" | "sea" | "starship" | "lake" | "gold" | "fog";
export type HarborTrade = "lumber" | "brick" | "wool" | "grain" | "ore" | "any";
export type Step =
  | OpeningStep
  | PlaceSettlementStep
  | PlaceRoadStep
  | BeginTurnStep
  | ActStep
  | ThrowDiceStep
  | CloseTurnStep
  | DiscardingStep
  | RobbingStep
  | FreeRoadsStep
  | FreePicksStep
  | HeadStartStep
  | PickingGoldStep
  | PlaceCityStep
  | ResolveRollStep
  | LosingCitiesStep
  | UsingAqueductStep
  | RetreatingStep
  | ChasingStep
  | JudgeLongestRoadStep
  | DrawingProgressStep
  | DiscardingProgressStep
  | AnsweringHarborStep
  | TakingCardsStep
  | DesertingStep
  | PlacingKnightStep
  | SpyingStep
  | GivingCardsStep
  | ZombieRisingStep
  | ZombieHuntStep
  | ZombieAttackStep
  | PayDamageStep
  | RobberAlarmStep
  | ForfeitingCardStep
  | RobberRoamsStep
  | ChasingRobberStep
  | LandingsStep
  | LandOnCoastStep
  | LandingRoadStep
  | PickStartingCardsStep
  | ThrowDisasterDieStep
  | MovingPirateStep
  | OfferingReliefStep
  | CivilizationStep
  | CivilizingStep
  | AwaitingArmageddonStep
  | ArmageddonStep
  | TakingWarSuppliesStep
  | LaunchingSalvoStep
  | CallForAnswersStep
  | AnsweringSalvoStep
  | MissilesLandingStep
  | UraniumForAllStep
  | MovingTerroristStep
  | ChoosingSabotageStep
  | ResistingSabotageStep
  | AimingStolenMissileStep;
export type Moment = "before_roll" | "after_roll" | "special_phase" | "paired";
export type TransferCause = "yield" | "payment" | "grant" | "trade" | "theft" | "discard" | "forfeit" | "other";
export type SabotageTarget = "road" | "settlement" | "city" | "missile";
export type SeatEventKind =
  "bot_stepped_in" | "player_returned" | "taken_over" | "played_on" | "missed_deadline" | "bot_stepped_out";
export type SeatKind = "empty" | "person" | "bot";
export type RoomStatus = "lobby" | "playing" | "finished";
export type StoppedBy = "vote" | "admin" | "desertion";
export type OpenMove =
  OpenDiscardMove | OpenOfferTradeMove | OpenInviteOffersMove | OpenCounterTradeMove | OpenPickGoldMove;
export type Legal = (Move | OpenMove)[];
export type Event =
  | TurnBeganEvent
  | RolledEvent
  | ProducedEvent
  | RoadBuiltEvent
  | SettlementBuiltEvent
  | CityBuiltEvent
  | PaidEvent
  | TookEvent
  | DiscardedEvent
  | RobberMovedEvent
  | StoleEvent
  | CardBoughtEvent
  | CardPlayedEvent
  | MonopolisedEvent
  | BankTradedEvent
  | OfferedEvent
  | OfferAnsweredEvent
  | OfferWithdrawnEvent
  | TradedEvent
  | AwardMovedEvent
  | ResignedEvent
  | GameOverEvent
  | RoadLostEvent
  | BuildingLostEvent
  | CityReducedEvent
  | WipedOutEvent
  | VolcanoStirredEvent
  | GoldSoughtEvent
  | ShipBuiltEvent
  | ShipMovedEvent
  | PirateMovedEvent
  | FogLiftedEvent
  | GoldPickedEvent
  | IslandSettledEvent
  | EventRolledEvent
  | BarbariansAdvancedEvent
  | BarbariansAttackedEvent
  | DefenderNamedEvent
  | CityPillagedEvent
  | RobberAwokeEvent
  | KnightBuiltEvent
  | KnightActivatedEvent
  | KnightPromotedEvent
  | KnightMovedEvent
  | KnightDisplacedEvent
  | KnightRetreatedEvent
  | KnightRemovedEvent
  | KnightDesertedEvent
  | KnightChasedEvent
  | WallBuiltEvent
  | CityImprovedEvent
  | MetropolisMovedEvent
  | AqueductUsedEvent
  | ProgressDrawnEvent
  | ProgressDiscardedEvent
  | ProgressShownEvent
  | ProgressStolenEvent
  | NumbersSwappedEvent
  | MerchantPlacedEvent
  | FleetLaunchedEvent
  | HandShownEvent
  | CardsPassedEvent
  | HarborOfferedEvent
  | HarborAnsweredEvent
  | ShipLostEvent
  | ZombieRoseEvent
  | ZombiesSpreadEvent
  | ZombiesKilledEvent
  | EarlySevenIgnoredEvent
  | ZombiesAttackedEvent
  | DamageCardPaidEvent
  | MonopolyRolledEvent
  | RobberRepelledEvent
  | CardForfeitedEvent
  | RobberRolledEvent
  | RobberDepartedEvent
  | NetworksJoinedEvent
  | CardGivenEvent
  | HorsemanRodeEvent
  | HarborsFailedEvent
  | NumberCollapsedEvent
  | DisasterRolledEvent
  | DisasterStruckEvent
  | ShipStockedEvent
  | BenefitGainedEvent
  | BenefitUsedEvent
  | GreenFolkGaveEvent
  | InfiltratorMovedEvent
  | PirateLeftEvent
  | PirateBanishedEvent
  | FreeSettlementBuiltEvent
  | FreeSettlementConvertedEvent
  | ReliefTakenEvent
  | SpecialPointsBoughtEvent
  | PersuasionTriedEvent
  | ClassicGameWonEvent
  | ArmageddonBeganEvent
  | PointCardsShownEvent
  | MissileBoughtEvent
  | MissilesScrappedEvent
  | MissileLaunchedEvent
  | FireHeldEvent
  | MissileStruckEvent
  | MissileFellInSeaEvent
  | BlastRolledEvent
  | HexCleanedUpEvent
  | CoastFloodedEvent
  | WrathAwokeEvent
  | WrathStruckEvent
  | PiecesSweptAwayEvent
  | TerroristMovedEvent
  | TerroristRemovedEvent
  | SabotageForgoneEvent
  | SabotageRolledEvent
  | MissileStolenEvent
  | VictoryDeclaredEvent
  | DeclarationLapsedEvent
  | PeaceKeptEvent;
export type Events = Event[];
/**
 * @minItems 4
 * @maxItems 4
 */
export type GoodsTransfer = [Seat | null, Seat | null, Goods | number, TransferCause];
export type Transfers = GoodsTransfer[];
export type Arguments = (string | Text)[];
export type LeftReason = "no_spectators" | "closed";
export type ReviewAnswer =
  HistoryPage | Results | Replay | Statistics | Analysis | Advice | Created | GameHeading | Retry | RetryVerdict;
export type Channel = "production" | "trade" | "bank" | "theft" | "discard" | "spending" | "other";
export type OpeningGrade = "excellent" | "good" | "fair" | "poor";
export type AnalysisStatus = "working" | "done" | "impossible";
export type SwingCause = "luck" | "decision";
export type RetryGrade = "best" | "better" | "same" | "worse";
export type AdminAnswer = AdminSummary | AdminRooms | AdminPlayers | AdminMaps | AdminKey;
export type IdentityBody = Recovered | OwnIdentity | KeyRequest | MergePreview;
export type NoticeBody = NoticeSettings | PushRequest | AddressRequest | PushPayload;
export type Language = "en" | "de";
export type LeagueBody =
  NameRequest | NewSeason | JoinRequest | LeaguePreview | LeagueList | LeagueOverview | LeagueResults;
export type LeagueRole = "member" | "guest" | "bot" | "changed_hands";
export type LeagueGameStatus = "rated" | "unrated" | "solo" | "struck";
export type MapAnswer =
  MapListMessage | MapTemplatesMessage | MapReportMessage | MapTrialMessage | OwnMapsMessage | SavedMapMessage;

export type HelloMessage = {
  key?: string;
  name?: string;
  password?: string;
  protocol: number;
  provisional?: boolean;
  token?: string;
  type: "hello";
}
export type RenameMessage = {
  name: string;
  type: "rename";
}
export type CreateMessage = {
  options?: Options;
  own_map?: MapChoice;
  seats?: number;
  type: "create";
  variant: string;
}
export type Options = {
  [k: string]: OptionValue;
}
export type MapChoice = {
  id: string;
  version?: number;
}
export type JoinMessage = {
  room: string;
  type: "join";
  wait_for_seat?: boolean;
}
export type LeaveMessage = {
  keep_seat?: boolean;
  type: "leave";
}
export type ConfigureMessage = {
  options: Options;
  own_map?: MapChoice;
  seats: number;
  type: "configure";
  variant: string;
}
export type AddBotMessage = {
  level: string;
  type: "add_bot";
}
export type ClearSeatMessage = {
  seat: Seat;
  type: "clear_seat";
}
export type SetColorMessage = {
  color: Color;
  type: "set_color";
}
export type StartMessage = {
  type: "start";
}
export type MoveMessage = {
  id?: string;
  move: Move;
  type: "move";
}
export type BuildRoadMove = {
  edge: Edge;
  type: "build_road";
}
export type BuildSettlementMove = {
  corner: Corner;
  type: "build_settlement";
}
export type BuildCityMove = {
  corner: Corner;
  type: "build_city";
}
export type RollMove = {
  type: "roll";
}
export type EndTurnMove = {
  type: "end_turn";
}
export type DiscardMove = {
  cards: Goods;
  type: "discard";
}
export type Goods = {
  brick?: number;
  cloth?: number;
  coin?: number;
  grain?: number;
  lumber?: number;
  missile?: number;
  ore?: number;
  paper?: number;
  wool?: number;
}
export type MoveRobberMove = {
  hex: Hex;
  type: "move_robber";
  victim?: Seat;
}
export type BuyCardMove = {
  pay?: Goods;
  type: "buy_card";
}
export type PlayKnightMove = {
  type: "play_knight";
}
export type PlayRoadBuildingMove = {
  type: "play_road_building";
}
export type PlayYearOfPlentyMove = {
  cards: Goods;
  type: "play_year_of_plenty";
}
export type PlayMonopolyMove = {
  resource: Good;
  type: "play_monopoly";
}
export type TradeBankMove = {
  get: Goods;
  give: Goods;
  type: "trade_bank";
}
export type OfferTradeMove = {
  get: Goods;
  give: Goods;
  to?: Seat[];
  type: "offer_trade";
}
export type AcceptTradeMove = {
  offer: number;
  type: "accept_trade";
}
export type DeclineTradeMove = {
  offer: number;
  type: "decline_trade";
}
export type CancelTradeMove = {
  offer: number;
  type: "cancel_trade";
}
export type ConfirmTradeMove = {
  offer: number;
  type: "confirm_trade";
  with: Seat;
}
export type InviteOffersMove = {
  give: Goods;
  to?: Seat[];
  type: "invite_offers";
}
export type CounterTradeMove = {
  get: Goods;
  give: Goods;
  offer: number;
  type: "counter_trade";
}
export type PickResourceMove = {
  resource: Good;
  type: "pick_resource";
}
export type ResignMove = {
  type: "resign";
}
export type AbandonMove = {
  type: "abandon";
}
export type BuildShipMove = {
  edge: Edge;
  type: "build_ship";
}
export type MoveShipMove = {
  from: Edge;
  to: Edge;
  type: "move_ship";
}
export type MovePirateMove = {
  hex: Hex;
  type: "move_pirate";
  victim?: Seat;
}
export type PickGoldMove = {
  cards: Goods;
  type: "pick_gold";
}
export type BuildKnightMove = {
  corner: Corner;
  type: "build_knight";
}
export type ActivateKnightMove = {
  corner: Corner;
  type: "activate_knight";
}
export type PromoteKnightMove = {
  corner: Corner;
  type: "promote_knight";
}
export type MoveKnightMove = {
  from: Corner;
  to: Corner;
  type: "move_knight";
}
export type ChaseMove = {
  corner: Corner;
  type: "chase";
}
export type RetreatKnightMove = {
  corner: Corner;
  type: "retreat_knight";
}
export type BuildWallMove = {
  corner: Corner;
  type: "build_wall";
}
export type ImproveMove = {
  corner?: Corner;
  track: Track;
  type: "improve";
}
export type LoseCityMove = {
  corner: Corner;
  type: "lose_city";
}
export type UseAqueductMove = {
  resource?: Good;
  type: "use_aqueduct";
}
export type DrawProgressMove = {
  track: Track;
  type: "draw_progress";
}
export type DiscardProgressMove = {
  card: Card;
  type: "discard_progress";
}
export type PlayAlchemistMove = {
  dice: number[];
  type: "play_alchemist";
}
export type PlayCraneMove = {
  corner?: Corner;
  track: Track;
  type: "play_crane";
}
export type PlayEngineerMove = {
  corner: Corner;
  type: "play_engineer";
}
export type PlayInventorMove = {
  hexes: Hex[];
  type: "play_inventor";
}
export type PlayIrrigationMove = {
  type: "play_irrigation";
}
export type PlayMedicineMove = {
  corner: Corner;
  type: "play_medicine";
}
export type PlayMiningMove = {
  type: "play_mining";
}
export type PlaySmithMove = {
  corners: Corner[];
  type: "play_smith";
}
export type PlayCommercialHarborMove = {
  type: "play_commercial_harbor";
}
export type OfferHarborMove = {
  resource: Good;
  to: Seat;
  type: "offer_harbor";
}
export type AnswerHarborMove = {
  commodity?: Good;
  type: "answer_harbor";
}
export type PlayMasterMerchantMove = {
  type: "play_master_merchant";
  victim: Seat;
}
export type TakeCardsMove = {
  cards: Goods;
  type: "take_cards";
}
export type PlayMerchantMove = {
  hex: Hex;
  type: "play_merchant";
}
export type PlayMerchantFleetMove = {
  resource: Good;
  type: "play_merchant_fleet";
}
export type PlayResourceMonopolyMove = {
  resource: Good;
  type: "play_resource_monopoly";
}
export type PlayTradeMonopolyMove = {
  resource: Good;
  type: "play_trade_monopoly";
}
export type PlayBishopMove = {
  hex: Hex;
  type: "play_bishop";
}
export type PlayDeserterMove = {
  type: "play_deserter";
  victim: Seat;
}
export type DesertKnightMove = {
  corner: Corner;
  type: "desert_knight";
}
export type PlaceKnightMove = {
  corner?: Corner;
  type: "place_knight";
}
export type PlayDiplomatMove = {
  edge: Edge;
  to?: Edge;
  type: "play_diplomat";
}
export type PlayIntrigueMove = {
  corner: Corner;
  type: "play_intrigue";
}
export type PlaySaboteurMove = {
  type: "play_saboteur";
}
export type PlaySpyMove = {
  type: "play_spy";
  victim: Seat;
}
export type TakeProgressMove = {
  card?: Card;
  type: "take_progress";
}
export type PlayWarlordMove = {
  type: "play_warlord";
}
export type PlayWeddingMove = {
  type: "play_wedding";
}
export type GiveCardsMove = {
  cards: Goods;
  type: "give_cards";
}
export type AddZombieMove = {
  hex: Hex;
  type: "add_zombie";
}
export type KillZombiesMove = {
  hex: Hex;
  type: "kill_zombies";
}
export type PayDamageCardMove = {
  resource: Good;
  type: "pay_damage_card";
}
export type DemolishRoadMove = {
  edge: Edge;
  type: "demolish_road";
}
export type DemolishBuildingMove = {
  corner: Corner;
  type: "demolish_building";
}
export type RepelRobberMove = {
  type: "repel_robber";
}
export type FaceRobberMove = {
  type: "face_robber";
}
export type ForfeitCardMove = {
  card: Card;
  type: "forfeit_card";
}
export type TakeStartingCardsMove = {
  corner: Corner;
  type: "take_starting_cards";
}
export type GiveCardMove = {
  resource: Good;
  to: Seat;
  type: "give_card";
}
export type StockShipMove = {
  resource: Good;
  type: "stock_ship";
}
export type PlayLibraryMove = {
  type: "play_library";
}
export type PlayUniversityMove = {
  type: "play_university";
}
export type MoveInfiltratorMove = {
  corner: Corner;
  type: "move_infiltrator";
  victim?: Seat;
}
export type BanishPirateMove = {
  pirate: Pirate;
  type: "banish_pirate";
}
export type RelocatePirateMove = {
  pay: Good;
  type: "relocate_pirate";
}
export type BuildFreeSettlementMove = {
  corner: Corner;
  type: "build_free_settlement";
}
export type ConvertFreeSettlementMove = {
  corner: Corner;
  type: "convert_free_settlement";
}
export type BuildAtShortDistanceMove = {
  corner: Corner;
  pay: Good;
  type: "build_at_short_distance";
}
export type TakeHelpingHandMove = {
  type: "take_helping_hand";
  victim: Seat;
}
export type BuySpecialPointsMove = {
  count: number;
  type: "buy_special_points";
}
export type PersuadeMove = {
  get: Good;
  give: Good;
  opponent: Seat;
  type: "persuade";
}
export type TakeReliefMove = {
  get: Good;
  give: Good;
  type: "take_relief";
}
export type PassReliefMove = {
  type: "pass_relief";
}
export type SetReliefPassingMove = {
  passes: boolean;
  type: "set_relief_passing";
}
export type TakeWarSuppliesMove = {
  cards: Goods;
  type: "take_war_supplies";
}
export type BeginArmageddonMove = {
  type: "begin_armageddon";
}
export type BuyMissileMove = {
  type: "buy_missile";
}
export type LaunchMissileMove = {
  hex: Hex;
  type: "launch_missile";
}
export type LaunchThermonuclearMove = {
  hex: Hex;
  type: "launch_thermonuclear";
}
export type EndSalvoMove = {
  type: "end_salvo";
}
export type HoldFireMove = {
  type: "hold_fire";
}
export type CleanUpHexMove = {
  hex: Hex;
  type: "clean_up_hex";
}
export type MoveTerroristMove = {
  hex: Hex;
  type: "move_terrorist";
}
export type SabotageRoadMove = {
  edge: Edge;
  type: "sabotage_road";
}
export type SabotageBuildingMove = {
  corner: Corner;
  type: "sabotage_building";
}
export type StealMissileMove = {
  type: "steal_missile";
  victim: Seat;
}
export type ForgoSabotageMove = {
  type: "forgo_sabotage";
}
export type ForceRerollMove = {
  type: "force_reroll";
}
export type AcceptSabotageMove = {
  type: "accept_sabotage";
}
export type AimStolenMissileMove = {
  hex: Hex;
  type: "aim_stolen_missile";
}
export type DeclareVictoryMove = {
  type: "declare_victory";
}
export type ExplainMessage = {
  id?: string;
  move_type: string;
  type: "explain";
}
export type PointMessage = {
  place: string;
  type: "point";
}
export type PingMessage = {
  type: "ping";
}
export type MakeDeviceKeyMessage = {
  type: "make_device_key";
}
export type ListRoomsMessage = {
  type: "list_rooms";
}
export type OrderSeatsMessage = {
  order: Seat[];
  type: "order_seats";
}
export type ShuffleSeatsMessage = {
  type: "shuffle_seats";
}
export type RedealMessage = {
  type: "redeal";
}
export type MakeHostMessage = {
  seat: Seat;
  type: "make_host";
}
export type ChangeSettingsMessage = {
  auto_pass?: boolean;
  bot_pace?: BotPace;
  draw_order?: boolean;
  hide_bank?: boolean;
  name?: string;
  spectators?: boolean;
  timer?: TimerSpeed;
  turn_hours?: number;
  type: "change_settings";
  undo?: boolean;
}
export type MoveBatchMessage = {
  id?: string;
  moves: Move[];
  type: "move_batch";
}
export type UndoMessage = {
  id?: string;
  type: "undo";
}
export type RefuseOffersMessage = {
  refuse: boolean;
  seat: Seat;
  type: "refuse_offers";
}
export type PauseMessage = {
  paused: boolean;
  type: "pause";
}
export type HandToBotMessage = {
  seat: Seat;
  type: "hand_to_bot";
}
export type AskSeatMessage = {
  seat?: Seat;
  type: "ask_seat";
}
export type AnswerSeatMessage = {
  agree: boolean;
  type: "answer_seat";
  watcher: number;
}
export type VoteAbandonMessage = {
  agree: boolean;
  type: "vote_abandon";
}
export type RematchMessage = {
  type: "rematch";
}
export type SayMessage = {
  text: string;
  type: "say";
}
export type ReactMessage = {
  reaction: Reaction;
  type: "react";
}
export type AskStillHereMessage = {
  seat: Seat;
  type: "ask_still_here";
}
export type StillHereMessage = {
  type: "still_here";
}
export type ConsiderOfferMessage = {
  offer: number;
  type: "consider_offer";
}
export type ReadLogMessage = {
  before: number;
  type: "read_log";
}
export type SkipBuildingMessage = {
  skip: boolean;
  type: "skip_building";
}
export type ReadInvitationMessage = {
  room: string;
  type: "read_invitation";
}
export type ReadPreviewMessage = {
  options?: Options;
  own_map?: MapChoice;
  seats?: number;
  type: "read_preview";
  variant: string;
}
export type MakePersonalKeyMessage = {
  type: "make_personal_key";
}
export type LookingMessage = {
  looking: boolean;
  type: "looking";
}
export type PlanDiscardMessage = {
  keep?: Goods;
  type: "plan_discard";
}
export type JoinReviewMessage = {
  following?: boolean;
  type: "join_review";
  view: ReviewView;
}
export type ReviewView = {
  position: number;
  seat?: Seat;
  tab?: string;
}
export type LeaveReviewMessage = {
  type: "leave_review";
}
export type FollowReviewMessage = {
  following: boolean;
  type: "follow_review";
}
export type LeadReviewMessage = {
  player?: number;
  type: "lead_review";
}
export type ShowInReviewMessage = {
  type: "show_in_review";
  view: ReviewView;
}
export type PointInReviewMessage = {
  place: string;
  type: "point_in_review";
}
export type WelcomeMessage = {
  addresses: string[];
  games: CatalogEntry[];
  levels: string[];
  limits: TextLimits;
  name: string;
  pass?: string;
  player?: number;
  timers: TimerInfo[];
  token: string;
  type: "welcome";
}
export type CatalogEntry = {
  designer: string;
  id: string;
  max_seats: number;
  min_seats: number;
  options: OptionInfo[];
  summary: string[];
  summary_keys: PhraseKey[];
  title: string;
  title_key: PhraseKey;
  usual_seats: number;
}
export type OptionInfo = {
  can_be_off?: boolean;
  choices: ChoiceInfo[];
  default: OptionValue;
  help: string;
  help_key: PhraseKey;
  key: string;
  kind: OptionKind;
  label: string;
  label_key: PhraseKey;
  max?: number;
  min?: number;
  min_seats: number;
}
export type ChoiceInfo = {
  key: string;
  label: string;
  label_key: PhraseKey;
}
export type TextLimits = {
  chat_length: number;
  name_length: number;
}
export type TimerInfo = {
  decision_seconds: number;
  speed: TimerSpeed;
  turn_seconds: number;
}
export type RoomMessage = {
  abandon_votes: Seat[];
  code: string;
  discard_plan?: Goods;
  erased_chat?: number[];
  host: Seat | null;
  inherited_moves?: number;
  league?: LeagueTag;
  lost_seat?: Seat;
  name?: string;
  options: Options;
  own_map?: RoomMap;
  paused_by?: Seat;
  paused_by_name?: string;
  posts_to_discord?: boolean;
  preview?: View;
  refusing: Seat[];
  rematch?: string;
  rematch_started?: boolean;
  removed: boolean;
  review_leader?: Reviewer;
  rules?: number;
  seat: Seat | null;
  seat_history?: SeatEvent[];
  seats: SeatInfo[];
  seed?: string;
  seed_hash: string;
  settings: RoomSettings;
  skipping_building?: boolean;
  status: RoomStatus;
  stopped_by?: StoppedBy;
  type: "room";
  variant: string;
  watcher?: number;
  watchers: Watcher[];
}
export type LeagueTag = {
  id: number;
  name: string;
}
export type RoomMap = {
  id?: string;
  max_seats: number;
  min_seats: number;
  name: string;
  version: number;
}
export type View = {
  bank: Goods;
  board: Board;
  deck: number;
  extra?: Extra;
  hands: (HandView | null)[];
  harbor_rates?: HarborRates;
  largest_army?: Seat;
  longest_road?: Seat;
  offers: Offer[];
  outcome?: Outcome;
  parts?: Extra[];
  players: PlayerView[];
  points_to_win?: number;
  rolls: number[];
  step?: Step;
  turn: Turn;
  waiting: Seat[];
  yields?: Yield[];
}
export type Board = {
  bonus?: number;
  extra?: Extra;
  fog?: FogPool;
  harbors: Harbor[];
  hexes: Tile[];
  pirate?: Hex;
  points?: number;
  regions?: Hex[][];
  robber?: Hex;
  start?: Hex[];
}
export type SeasExtra = {
  discovered: Hex[];
  flags: Corner[];
  have_moved: Seat[];
  new_ships: Edge[];
  ships: Edge[][];
  type: "seas";
}
export type SeaViewExtra = {
  fleets: Fleet[];
  stuck: StuckShip[];
  type: "sea_view";
}
export type Fleet = {
  flags: Corner[];
  ships: Edge[];
  supply: number;
}
export type StuckShip = {
  edge: Edge;
  why: WhyStuck;
}
export type RealmExtra = {
  barbarians: number;
  event_die?: EventFace;
  fleets: Good[];
  harbor_offer: Goods;
  have_landed: boolean;
  holdings: Holdings[];
  merchant?: Merchant;
  metropolises: (Metropolis | null)[];
  pirate_start?: Hex;
  returned: ReturnedCard[][];
  robber_start?: Hex;
  type: "realm";
}
export type Holdings = {
  defender_points: number;
  fallen: Corner[];
  harbor_offers: number;
  knights: Knight[];
  levels: number[];
  walls: Corner[];
}
export type Knight = {
  active: boolean;
  corner: Corner;
  just_activated: boolean;
  just_promoted: boolean;
  strength: number;
}
export type Merchant = {
  hex: Hex;
  seat: Seat;
}
export type Metropolis = {
  corner: Corner;
  seat: Seat;
}
export type ReturnedCard = {
  card: Card;
  hidden_in: Seat[];
}
export type RealmViewExtra = {
  barbarians: BarbariansView;
  decks: DeckView[];
  event_die?: EventFace;
  fleets: Good[];
  harbor_offers: Seat[];
  holdings: HoldingsView[];
  merchant?: Merchant;
  type: "realm_view";
}
export type BarbariansView = {
  catan_wins: boolean;
  defence: number;
  have_landed: boolean;
  singled_out: Seat[];
  step: number;
  steps: number;
  strength: number;
}
export type DeckView = {
  cards: number;
  commodity: Good;
  metropolis?: Metropolis;
  track: Track;
}
export type HoldingsView = {
  defence: number;
  defender_points: number;
  fallen: Corner[];
  knight_supply: number[];
  knights: KnightView[];
  tracks: TrackView[];
  wall_supply: number;
  walls: Corner[];
}
export type KnightView = {
  active: boolean;
  cannot_chase?: Hindrance;
  cannot_move?: Hindrance;
  cannot_promote?: Hindrance;
  corner: Corner;
  ready: boolean;
  strength: number;
}
export type TrackView = {
  cannot_improve?: Hindrance;
  cards: number;
  draws_up_to: number;
  has_ability: boolean;
  level: number;
  price?: number;
  track: Track;
}
export type HordesExtra = {
  sizes: number[];
  type: "hordes";
}
export type ZombieOutlookExtra = {
  attacks: boolean;
  clear: Hex[];
  damage: number[];
  hordes: Horde[];
  threatened: Corner[];
  type: "zombie_outlook";
  worth: DamageWorth;
}
export type Horde = {
  hex: Hex;
  size: number;
  spreads_to: Hex[];
}
export type DamageWorth = {
  card: number;
  city: number;
  road: number;
  settlement: number;
}
export type DevastationExtra = {
  destroyed: Hex[];
  limit: number;
  type: "devastation";
}
export type EscapeBoardExtra = {
  horseman_start: string;
  type: "escape_board";
}
export type EscapeStateExtra = {
  collapsed: number[];
  disaster?: Good;
  given: number;
  stocked: Good[];
  team_count: number;
  type: "escape_state";
}
export type EscapeViewExtra = {
  collapse_rounds: number[];
  collapsed: number[];
  disaster?: Good;
  docked: Seat[];
  gifts_left: number;
  harbors_fail: number;
  hold_size: number;
  horseman: string;
  last_round: number;
  stocked: Good[];
  teams: Seat[][];
  threatened: Hex[];
  type: "escape_view";
}
export type AlienOutpostsExtra = {
  tokens: BenefitToken[];
  type: "alien_outposts";
}
export type BenefitToken = {
  benefit: Benefit;
  corner: Corner;
}
export type ColonyExtra = {
  claimed: Benefit[];
  free_settlements: Corner[];
  infiltrator?: Corner;
  pair_sold: boolean;
  persuasion: PersuasionTurn;
  points_sold: number;
  relief_passes: boolean;
  type: "colony";
  used: Benefit[];
  working: Benefit[];
}
export type PersuasionTurn = {
  misses: number;
  named?: Seat;
  spared?: Seat;
}
export type ColonyViewExtra = {
  benefits: BenefitView[];
  free_settlements: Corner[];
  infiltrator?: Corner;
  persuasion: PersuasionTurn;
  points_bought: number[];
  points_left: number;
  relief_passes: boolean;
  type: "colony_view";
}
export type BenefitView = {
  benefit: Benefit;
  corner: Corner;
  owner?: Seat;
  status: BenefitStatus;
}
export type WarExtra = {
  classic_winner?: Seat;
  declared: Seat[];
  doom?: Scourge;
  era: WarEra;
  in_air: Warhead[];
  irradiated: Hex[];
  largest_arsenal?: Seat;
  missile_launched: boolean;
  round: number;
  terrorist_start?: Hex;
  type: "war";
  unready: number[];
  victor?: Seat;
  yet_to_move: Seat[];
}
export type Warhead = {
  hex: Hex;
  kind: MissileKind;
  salvo: number;
  seat: Seat;
}
export type WarReportExtra = {
  arsenals: Arsenal[];
  classic_winner?: Seat;
  clean_ups: CleanUp[];
  climate: Climate;
  declared: Seat[];
  era: WarEra;
  fallout_forecast?: Hex[];
  flood_corners?: Corner[];
  flood_edges?: Edge[];
  in_air: Warhead[];
  irradiable?: Hex[];
  largest_arsenal?: Seat;
  lead_to_win: number;
  missile_launched: boolean;
  orphaned_roads: Edge[];
  rounds?: WarRounds;
  sabotage_odds: SabotageOdds;
  targets?: MissileTarget[];
  type: "war_report";
  wide_missile: MissileKind;
}
export type Arsenal = {
  cap: number;
  missiles: number;
  ready: number;
}
export type CleanUp = {
  card: Good;
  hex: Hex;
}
export type Climate = {
  coast: Hex[];
  flood_at: number;
  irradiated: Hex[];
  wrath_at?: number;
}
export type WarRounds = {
  current: number;
  limit: number;
}
export type SabotageOdds = {
  building: number;
  missile: number;
  road: number;
}
export type MissileTarget = {
  blast: Hex[];
  hex: Hex;
  wide_blast: Hex[];
}
export type FogPool = {
  numbers: number[];
  terrains: Terrain[];
}
export type Harbor = {
  edge: Edge;
  trade: HarborTrade;
}
export type Tile = {
  at: Hex;
  number?: number;
  terrain: Terrain;
}
export type HandView = {
  cards: Cards;
  fresh: Cards;
  points: number;
  resources: Goods;
  score: Score;
  seen_by?: Seat[];
  shown?: Glimpse;
}
export type Cards = {
  alchemist?: number;
  bishop?: number;
  chapel?: number;
  commercial_harbor?: number;
  constitution?: number;
  crane?: number;
  deserter?: number;
  diplomat?: number;
  engineer?: number;
  great_hall?: number;
  intrigue?: number;
  inventor?: number;
  irrigation?: number;
  knight?: number;
  library?: number;
  market?: number;
  master_merchant?: number;
  medicine?: number;
  merchant?: number;
  merchant_fleet?: number;
  mining?: number;
  monopoly?: number;
  printer?: number;
  resource_monopoly?: number;
  road_building?: number;
  saboteur?: number;
  smith?: number;
  spy?: number;
  thermonuclear_missile?: number;
  trade_monopoly?: number;
  university?: number;
  warlord?: number;
  wedding?: number;
  year_of_plenty?: number;
}
export type Score = {
  cards: number;
  cities: number;
  largest_army: number;
  longest_road: number;
  other: number;
  settlements: number;
}
export type Glimpse = {
  cards?: Cards;
  resources?: Goods;
  seat: Seat;
}
export type HarborRates = {
  any: number;
  brick: number;
  grain: number;
  lumber: number;
  ore: number;
  wool: number;
}
export type Offer = {
  accepted: Seat[];
  counters?: number;
  declined: Seat[];
  get: Goods;
  give: Goods;
  maker: Seat;
  number: number;
  to: Seat[];
}
export type Outcome = {
  reason: string;
  winners: Seat[];
}
export type PlayerView = {
  cities: Corner[];
  development_cards: number;
  discard_limit?: number;
  gold?: number;
  knights: number;
  named_points?: NamedPoints[];
  out: boolean;
  played: Cards;
  points: number;
  prices: PriceTag[];
  rates: Goods;
  resource_cards: number;
  road_length: number;
  roads: Edge[];
  settlements: Corner[];
  supply: Supply;
}
export type NamedPoints = {
  name: string;
  points: number;
}
export type PriceTag = {
  item: string;
  ways: Goods[];
}
export type Supply = {
  cities: number;
  roads: number;
  settlements: number;
}
export type OpeningStep = {
  placement: number;
  type: "opening";
}
export type PlaceSettlementStep = {
  seat: Seat;
  second: boolean;
  type: "place_settlement";
}
export type PlaceRoadStep = {
  from: Corner;
  seat: Seat;
  type: "place_road";
}
export type BeginTurnStep = {
  seat: Seat;
  type: "begin_turn";
}
export type ActStep = {
  moment: Moment;
  seat: Seat;
  type: "act";
}
export type ThrowDiceStep = {
  type: "throw_dice";
}
export type CloseTurnStep = {
  type: "close_turn";
}
export type DiscardingStep = {
  owing: Seat[];
  type: "discarding";
}
export type RobbingStep = {
  seat: Seat;
  type: "robbing";
}
export type FreeRoadsStep = {
  left: number;
  seat: Seat;
  type: "free_roads";
}
export type FreePicksStep = {
  left: number;
  seat: Seat;
  type: "free_picks";
}
export type HeadStartStep = {
  seat: Seat;
  type: "head_start";
}
export type PickingGoldStep = {
  cause: TransferCause;
  owed: number;
  seat: Seat;
  type: "picking_gold";
}
export type PlaceCityStep = {
  seat: Seat;
  type: "place_city";
}
export type ResolveRollStep = {
  type: "resolve_roll";
}
export type LosingCitiesStep = {
  owing: Seat[];
  type: "losing_cities";
}
export type UsingAqueductStep = {
  held: number;
  seat: Seat;
  type: "using_aqueduct";
}
export type RetreatingStep = {
  active: boolean;
  from: Corner;
  seat: Seat;
  strength: number;
  type: "retreating";
}
export type ChasingStep = {
  corner: Corner;
  seat: Seat;
  type: "chasing";
}
export type JudgeLongestRoadStep = {
  type: "judge_longest_road";
}
export type DrawingProgressStep = {
  seat: Seat;
  type: "drawing_progress";
}
export type DiscardingProgressStep = {
  type: "discarding_progress";
}
export type AnsweringHarborStep = {
  from: Seat;
  seat: Seat;
  type: "answering_harbor";
}
export type TakingCardsStep = {
  seat: Seat;
  type: "taking_cards";
  victim: Seat;
}
export type DesertingStep = {
  seat: Seat;
  to: Seat;
  type: "deserting";
}
export type PlacingKnightStep = {
  active: boolean;
  seat: Seat;
  strength: number;
  type: "placing_knight";
}
export type SpyingStep = {
  seat: Seat;
  type: "spying";
  victim: Seat;
}
export type GivingCardsStep = {
  owing: Seat[];
  to: Seat;
  type: "giving_cards";
}
export type ZombieRisingStep = {
  seat: Seat;
  sites: Hex[];
  type: "zombie_rising";
}
export type ZombieHuntStep = {
  seat: Seat;
  type: "zombie_hunt";
}
export type ZombieAttackStep = {
  type: "zombie_attack";
}
export type PayDamageStep = {
  owed: number;
  seat: Seat;
  type: "pay_damage";
}
export type RobberAlarmStep = {
  seat: Seat;
  type: "robber_alarm";
}
export type ForfeitingCardStep = {
  seat: Seat;
  type: "forfeiting_card";
}
export type RobberRoamsStep = {
  type: "robber_roams";
}
export type ChasingRobberStep = {
  seat: Seat;
  type: "chasing_robber";
}
export type LandingsStep = {
  seat: Seat;
  type: "landings";
}
export type LandOnCoastStep = {
  seat: Seat;
  type: "land_on_coast";
}
export type LandingRoadStep = {
  from: Corner;
  last: boolean;
  seat: Seat;
  type: "landing_road";
}
export type PickStartingCardsStep = {
  seat: Seat;
  type: "pick_starting_cards";
}
export type ThrowDisasterDieStep = {
  type: "throw_disaster_die";
}
export type MovingPirateStep = {
  paid: boolean;
  seat: Seat;
  type: "moving_pirate";
}
export type OfferingReliefStep = {
  seat: Seat;
  type: "offering_relief";
}
export type CivilizationStep = {
  last_round: boolean;
  placement: number;
  type: "civilization";
}
export type CivilizingStep = {
  seat: Seat;
  type: "civilizing";
}
export type AwaitingArmageddonStep = {
  seat: Seat;
  type: "awaiting_armageddon";
}
export type ArmageddonStep = {
  type: "armageddon";
}
export type TakingWarSuppliesStep = {
  owed: Seat[];
  type: "taking_war_supplies";
}
export type LaunchingSalvoStep = {
  against?: Seat;
  seat: Seat;
  type: "launching_salvo";
}
export type CallForAnswersStep = {
  salvo: number;
  type: "call_for_answers";
}
export type AnsweringSalvoStep = {
  against: Seat;
  seat: Seat;
  type: "answering_salvo";
}
export type MissilesLandingStep = {
  type: "missiles_landing";
}
export type UraniumForAllStep = {
  type: "uranium_for_all";
}
export type MovingTerroristStep = {
  seat: Seat;
  type: "moving_terrorist";
}
export type ChoosingSabotageStep = {
  seat: Seat;
  type: "choosing_sabotage";
}
export type ResistingSabotageStep = {
  attack: Sabotage;
  type: "resisting_sabotage";
}
export type Sabotage = {
  corner?: Corner;
  edge?: Edge;
  seat: Seat;
  target: SabotageTarget;
  victim: Seat;
}
export type AimingStolenMissileStep = {
  seat: Seat;
  type: "aiming_stolen_missile";
}
export type Turn = {
  active?: Seat;
  card_played: boolean;
  dice?: Dice;
  number: number;
  round: number;
  seat: Seat;
}
export type Dice = {
  first: number;
  second: number;
}
export type Yield = {
  city: Goods;
  picks?: Picks;
  settlement: Goods;
  terrain: Terrain;
}
export type Picks = {
  city: number;
  settlement: number;
}
export type Reviewer = {
  color?: Color;
  name: string;
  player: number;
  stepped_away?: boolean;
}
export type SeatEvent = {
  kind: SeatEventKind;
  level?: string;
  moves: number;
  name: string;
  seat: Seat;
  successor?: string;
}
export type SeatInfo = {
  asked?: boolean;
  away: boolean;
  color: Color;
  connected: boolean;
  kind: SeatKind;
  level?: string;
  name: string;
  stand_in: boolean;
}
export type RoomSettings = {
  auto_pass: boolean;
  bot_pace: BotPace;
  draw_order: boolean;
  hide_bank: boolean;
  spectators: boolean;
  timer: TimerSpeed;
  turn_hours: number;
  undo: boolean;
}
export type Watcher = {
  asks_for?: Seat;
  id: number;
  name: string;
}
export type StateMessage = {
  can_undo?: boolean;
  default?: Move;
  legal: Legal;
  log: LogEntry[];
  moves?: number;
  outcome?: Outcome;
  seat: Seat | null;
  seed?: string;
  seed_hash: string;
  seq: number;
  type: "state";
  view: View;
}
export type OpenDiscardMove = {
  count: number;
  open: true;
  type: "discard";
}
export type OpenOfferTradeMove = {
  open: true;
  type: "offer_trade";
}
export type OpenInviteOffersMove = {
  open: true;
  type: "invite_offers";
}
export type OpenCounterTradeMove = {
  offer: number;
  open: true;
  type: "counter_trade";
}
export type OpenPickGoldMove = {
  count: number;
  open: true;
  type: "pick_gold";
}
export type LogEntry = {
  at?: number;
  events: Events;
  seq: number;
  timed_out?: Seat;
  transfers?: Transfers;
}
export type TurnBeganEvent = {
  number: number;
  seat: Seat;
  type: "turn_began";
}
export type RolledEvent = {
  dice: Dice;
  seat: Seat;
  type: "rolled";
}
export type ProducedEvent = {
  gains: Goods[];
  hexes: Hex[];
  type: "produced";
  withheld: Goods;
}
export type RoadBuiltEvent = {
  edge: Edge;
  seat: Seat;
  type: "road_built";
}
export type SettlementBuiltEvent = {
  corner: Corner;
  seat: Seat;
  type: "settlement_built";
}
export type CityBuiltEvent = {
  corner: Corner;
  seat: Seat;
  type: "city_built";
}
export type PaidEvent = {
  cards: Goods;
  seat: Seat;
  type: "paid";
}
export type TookEvent = {
  cards: Goods;
  seat: Seat;
  type: "took";
}
export type DiscardedEvent = {
  cards: Goods;
  seat: Seat;
  type: "discarded";
}
export type RobberMovedEvent = {
  hex: Hex;
  seat: Seat;
  type: "robber_moved";
}
export type StoleEvent = {
  resource?: Good;
  seat: Seat;
  type: "stole";
  victim: Seat;
}
export type CardBoughtEvent = {
  card?: Card;
  seat: Seat;
  type: "card_bought";
}
export type CardPlayedEvent = {
  card: Card;
  seat: Seat;
  type: "card_played";
}
export type MonopolisedEvent = {
  resource: Good;
  seat: Seat;
  taken: number[];
  type: "monopolised";
}
export type BankTradedEvent = {
  get: Goods;
  give: Goods;
  seat: Seat;
  type: "bank_traded";
}
export type OfferedEvent = {
  counters?: number;
  get: Goods;
  give: Goods;
  offer: number;
  seat: Seat;
  to: Seat[];
  type: "offered";
}
export type OfferAnsweredEvent = {
  accepted: boolean;
  offer: number;
  seat: Seat;
  type: "offer_answered";
}
export type OfferWithdrawnEvent = {
  offer: number;
  seat: Seat;
  type: "offer_withdrawn";
}
export type TradedEvent = {
  get: Goods;
  give: Goods;
  seat: Seat;
  type: "traded";
  with: Seat;
}
export type AwardMovedEvent = {
  award: string;
  from?: Seat;
  to?: Seat;
  type: "award_moved";
}
export type ResignedEvent = {
  seat: Seat;
  type: "resigned";
}
export type GameOverEvent = {
  reason: string;
  type: "game_over";
  winners: Seat[];
}
export type RoadLostEvent = {
  edge: Edge;
  seat: Seat;
  type: "road_lost";
}
export type BuildingLostEvent = {
  corner: Corner;
  seat: Seat;
  type: "building_lost";
}
export type CityReducedEvent = {
  corner: Corner;
  seat: Seat;
  type: "city_reduced";
}
export type WipedOutEvent = {
  seat: Seat;
  type: "wiped_out";
}
export type VolcanoStirredEvent = {
  die: number;
  erupted: boolean;
  hex: Hex;
  type: "volcano_stirred";
}
export type GoldSoughtEvent = {
  die: number;
  found: boolean;
  hex: Hex;
  seat: Seat;
  type: "gold_sought";
}
export type ShipBuiltEvent = {
  edge: Edge;
  seat: Seat;
  type: "ship_built";
}
export type ShipMovedEvent = {
  from: Edge;
  seat: Seat;
  to: Edge;
  type: "ship_moved";
}
export type PirateMovedEvent = {
  hex: Hex;
  seat: Seat;
  type: "pirate_moved";
}
export type FogLiftedEvent = {
  hex: Hex;
  number?: number;
  seat: Seat;
  terrain: Terrain;
  type: "fog_lifted";
}
export type GoldPickedEvent = {
  cards: Goods;
  seat: Seat;
  type: "gold_picked";
}
export type IslandSettledEvent = {
  corner: Corner;
  points: number;
  seat: Seat;
  type: "island_settled";
}
export type EventRolledEvent = {
  face: EventFace;
  type: "event_rolled";
}
export type BarbariansAdvancedEvent = {
  step: number;
  type: "barbarians_advanced";
}
export type BarbariansAttackedEvent = {
  catan_wins: boolean;
  defences: number[];
  singled_out: Seat[];
  strength: number;
  type: "barbarians_attacked";
}
export type DefenderNamedEvent = {
  seat: Seat;
  type: "defender_named";
}
export type CityPillagedEvent = {
  corner: Corner;
  fallen: boolean;
  seat: Seat;
  type: "city_pillaged";
  wall_lost: boolean;
}
export type RobberAwokeEvent = {
  pirate?: Hex;
  robber?: Hex;
  type: "robber_awoke";
}
export type KnightBuiltEvent = {
  active: boolean;
  corner: Corner;
  seat: Seat;
  strength: number;
  type: "knight_built";
}
export type KnightActivatedEvent = {
  corner: Corner;
  seat: Seat;
  type: "knight_activated";
}
export type KnightPromotedEvent = {
  corner: Corner;
  seat: Seat;
  strength: number;
  type: "knight_promoted";
}
export type KnightMovedEvent = {
  from: Corner;
  seat: Seat;
  to: Corner;
  type: "knight_moved";
}
export type KnightDisplacedEvent = {
  corner: Corner;
  seat: Seat;
  type: "knight_displaced";
  victim: Seat;
}
export type KnightRetreatedEvent = {
  from: Corner;
  seat: Seat;
  to: Corner;
  type: "knight_retreated";
}
export type KnightRemovedEvent = {
  corner: Corner;
  seat: Seat;
  type: "knight_removed";
}
export type KnightDesertedEvent = {
  corner: Corner;
  seat: Seat;
  strength: number;
  to: Seat;
  type: "knight_deserted";
}
export type KnightChasedEvent = {
  corner: Corner;
  seat: Seat;
  type: "knight_chased";
}
export type WallBuiltEvent = {
  corner: Corner;
  seat: Seat;
  type: "wall_built";
}
export type CityImprovedEvent = {
  level: number;
  seat: Seat;
  track: Track;
  type: "city_improved";
}
export type MetropolisMovedEvent = {
  corner?: Corner;
  from?: Seat;
  seat?: Seat;
  track: Track;
  type: "metropolis_moved";
}
export type AqueductUsedEvent = {
  resource?: Good;
  seat: Seat;
  type: "aqueduct_used";
}
export type ProgressDrawnEvent = {
  card?: Card;
  seat: Seat;
  track: Track;
  type: "progress_drawn";
}
export type ProgressDiscardedEvent = {
  card?: Card;
  seat: Seat;
  track: Track;
  type: "progress_discarded";
}
export type ProgressShownEvent = {
  cards?: Cards;
  seat: Seat;
  type: "progress_shown";
  victim: Seat;
}
export type ProgressStolenEvent = {
  card?: Card;
  seat: Seat;
  track: Track;
  type: "progress_stolen";
  victim: Seat;
}
export type NumbersSwappedEvent = {
  seat: Seat;
  tiles: Tile[];
  type: "numbers_swapped";
}
export type MerchantPlacedEvent = {
  from?: Seat;
  hex: Hex;
  seat: Seat;
  type: "merchant_placed";
}
export type FleetLaunchedEvent = {
  resource: Good;
  seat: Seat;
  type: "fleet_launched";
}
export type HandShownEvent = {
  cards?: Goods;
  seat: Seat;
  type: "hand_shown";
  victim: Seat;
}
export type CardsPassedEvent = {
  cards?: Goods;
  count: number;
  from: Seat;
  to: Seat;
  type: "cards_passed";
}
export type HarborOfferedEvent = {
  resource?: Good;
  seat: Seat;
  to: Seat;
  type: "harbor_offered";
}
export type HarborAnsweredEvent = {
  commodity?: Good;
  from: Seat;
  resource?: Good;
  seat: Seat;
  swapped: boolean;
  type: "harbor_answered";
}
export type ShipLostEvent = {
  edge: Edge;
  seat: Seat;
  type: "ship_lost";
}
export type ZombieRoseEvent = {
  hex: Hex;
  horde: number;
  seat: Seat;
  type: "zombie_rose";
}
export type ZombiesSpreadEvent = {
  hex: Hex;
  onto: Hex[];
  seat: Seat;
  type: "zombies_spread";
}
export type ZombiesKilledEvent = {
  count: number;
  hex: Hex;
  seat: Seat;
  type: "zombies_killed";
}
export type EarlySevenIgnoredEvent = {
  type: "early_seven_ignored";
}
export type ZombiesAttackedEvent = {
  damage: number[];
  type: "zombies_attacked";
}
export type DamageCardPaidEvent = {
  resource: Good;
  seat: Seat;
  type: "damage_card_paid";
}
export type MonopolyRolledEvent = {
  die: number;
  resource: Good;
  seat: Seat;
  type: "monopoly_rolled";
}
export type RobberRepelledEvent = {
  seat: Seat;
  type: "robber_repelled";
}
export type CardForfeitedEvent = {
  card?: Card;
  seat: Seat;
  type: "card_forfeited";
}
export type RobberRolledEvent = {
  dice: Dice;
  from: Hex;
  to: Hex;
  type: "robber_rolled";
}
export type RobberDepartedEvent = {
  destroyed: boolean;
  die: number;
  hex: Hex;
  number: number;
  type: "robber_departed";
}
export type NetworksJoinedEvent = {
  seats: Seat[];
  type: "networks_joined";
}
export type CardGivenEvent = {
  resource: Good;
  seat: Seat;
  to: Seat;
  type: "card_given";
}
export type HorsemanRodeEvent = {
  round: number;
  type: "horseman_rode";
}
export type HarborsFailedEvent = {
  type: "harbors_failed";
}
export type NumberCollapsedEvent = {
  dice: Dice;
  hexes: Hex[];
  type: "number_collapsed";
}
export type DisasterRolledEvent = {
  die: number;
  resource?: Good;
  seat: Seat;
  type: "disaster_rolled";
}
export type DisasterStruckEvent = {
  hexes: Hex[];
  resource: Good;
  type: "disaster_struck";
}
export type ShipStockedEvent = {
  resource: Good;
  seat: Seat;
  type: "ship_stocked";
}
export type BenefitGainedEvent = {
  benefit: Benefit;
  seat: Seat;
  type: "benefit_gained";
}
export type BenefitUsedEvent = {
  benefit: Benefit;
  seat: Seat;
  type: "benefit_used";
}
export type GreenFolkGaveEvent = {
  resource: Good;
  seat: Seat;
  type: "green_folk_gave";
}
export type InfiltratorMovedEvent = {
  benefit: Benefit;
  corner: Corner;
  seat: Seat;
  type: "infiltrator_moved";
}
export type PirateLeftEvent = {
  pirate: Pirate;
  type: "pirate_left";
}
export type PirateBanishedEvent = {
  pirate: Pirate;
  seat: Seat;
  type: "pirate_banished";
}
export type FreeSettlementBuiltEvent = {
  corner: Corner;
  seat: Seat;
  type: "free_settlement_built";
}
export type FreeSettlementConvertedEvent = {
  corner: Corner;
  seat: Seat;
  type: "free_settlement_converted";
}
export type ReliefTakenEvent = {
  get: Good;
  give: Good;
  seat: Seat;
  type: "relief_taken";
}
export type SpecialPointsBoughtEvent = {
  count: number;
  seat: Seat;
  type: "special_points_bought";
}
export type PersuasionTriedEvent = {
  get: Good;
  give: Good;
  opponent: Seat;
  seat: Seat;
  swapped: boolean;
  type: "persuasion_tried";
}
export type ClassicGameWonEvent = {
  points: number;
  seat: Seat;
  type: "classic_game_won";
}
export type ArmageddonBeganEvent = {
  type: "armageddon_began";
}
export type PointCardsShownEvent = {
  count: number;
  seat: Seat;
  type: "point_cards_shown";
}
export type MissileBoughtEvent = {
  seat: Seat;
  type: "missile_bought";
}
export type MissilesScrappedEvent = {
  count: number;
  seat: Seat;
  type: "missiles_scrapped";
}
export type MissileLaunchedEvent = {
  against?: Seat;
  hex: Hex;
  kind: MissileKind;
  seat: Seat;
  type: "missile_launched";
}
export type FireHeldEvent = {
  seat: Seat;
  type: "fire_held";
}
export type MissileStruckEvent = {
  hex: Hex;
  kind: MissileKind;
  seat: Seat;
  type: "missile_struck";
}
export type MissileFellInSeaEvent = {
  hex: Hex;
  seat: Seat;
  type: "missile_fell_in_sea";
}
export type BlastRolledEvent = {
  city: boolean;
  corner: Corner;
  die: number;
  hit: boolean;
  seat: Seat;
  type: "blast_rolled";
}
export type HexCleanedUpEvent = {
  hex: Hex;
  seat: Seat;
  type: "hex_cleaned_up";
}
export type CoastFloodedEvent = {
  hexes: Hex[];
  tiles?: SunkenTile[];
  type: "coast_flooded";
}
export type SunkenTile = {
  number?: number;
  terrain: Terrain;
}
export type WrathAwokeEvent = {
  type: "wrath_awoke";
}
export type WrathStruckEvent = {
  hexes: Hex[];
  type: "wrath_struck";
}
export type PiecesSweptAwayEvent = {
  cities: Corner[];
  roads: Edge[];
  seat: Seat;
  settlements: Corner[];
  type: "pieces_swept_away";
}
export type TerroristMovedEvent = {
  hex: Hex;
  seat: Seat;
  type: "terrorist_moved";
}
export type TerroristRemovedEvent = {
  type: "terrorist_removed";
}
export type SabotageForgoneEvent = {
  seat: Seat;
  type: "sabotage_forgone";
}
export type SabotageRolledEvent = {
  attack: Sabotage;
  die: number;
  hit: boolean;
  type: "sabotage_rolled";
}
export type MissileStolenEvent = {
  seat: Seat;
  type: "missile_stolen";
  victim: Seat;
}
export type VictoryDeclaredEvent = {
  seat: Seat;
  type: "victory_declared";
}
export type DeclarationLapsedEvent = {
  seat: Seat;
  type: "declaration_lapsed";
}
export type PeaceKeptEvent = {
  type: "peace_kept";
}
export type UpdateMessage = {
  ack?: string;
  at?: number;
  can_undo?: boolean;
  default?: Move;
  events: Events;
  legal: Legal;
  moves?: number;
  outcome?: Outcome;
  pass_follows?: boolean;
  patch: Patch;
  seq: number;
  timed_out?: Seat;
  transfers?: Transfers;
  type: "update";
  undone?: Seat;
}
export type Patch = {
  [k: string]: unknown;
}
export type ExplanationMessage = {
  args?: Arguments;
  id?: string;
  key?: PhraseKey;
  message: string;
  reason: string;
  type: "explanation";
}
export type Text = {
  args?: Arguments;
  key: PhraseKey;
  message: string;
}
export type PointedMessage = {
  place: string;
  seat: Seat;
  type: "pointed";
}
export type ErrorMessage = {
  args?: Arguments;
  code: string;
  id?: string;
  key?: PhraseKey;
  message: string;
  reason?: string;
  type: "error";
}
export type LeftMessage = {
  reason?: LeftReason;
  type: "left";
}
export type PongMessage = {
  type: "pong";
}
export type RoomListMessage = {
  rooms: ListedRoom[];
  type: "room_list";
}
export type ListedRoom = {
  changed_at: number;
  code: string;
  deadline?: number;
  my_turn: boolean;
  name?: string;
  offer?: boolean;
  seat: Seat;
  seats: ListedSeat[];
  status: RoomStatus;
  variant: string;
  waiting: Seat[];
}
export type ListedSeat = {
  color: Color;
  name: string;
}
export type DeviceKeyMessage = {
  key: string;
  seconds: number;
  type: "device_key";
}
export type ChatMessage = {
  lines: ChatLine[];
  replaces?: boolean;
  type: "chat";
}
export type ChatLine = {
  at: number;
  color?: Color;
  mine: boolean;
  name: string;
  number: number;
  reaction?: Reaction;
  text?: string;
}
export type ClockMessage = {
  left: TimeLeft[];
  running: boolean;
  turn_ms: number;
  type: "clock";
}
export type TimeLeft = {
  ms: number;
  seat: Seat;
}
export type LogMessage = {
  before: number;
  entries: LogEntry[];
  type: "log";
}
export type RegisteredMessage = {
  player: number;
  token: string;
  type: "registered";
}
export type InvitationMessage = {
  code: string;
  host?: string;
  name?: string;
  seats: InvitationSeat[];
  spectators: boolean;
  status: RoomStatus;
  type: "invitation";
  variant: string;
}
export type InvitationSeat = {
  color: Color;
  kind: SeatKind;
  name: string;
}
export type PreviewMessage = {
  type: "preview";
  variant: string;
  view: View;
}
export type PersonalKeyMessage = {
  key: string;
  type: "personal_key";
}
export type ReviewersMessage = {
  leader: Reviewer;
  leader_connected: boolean;
  others: Reviewer[];
  type: "reviewers";
}
export type ReviewShownMessage = {
  type: "review_shown";
  view: ReviewView;
}
export type ReviewPointedMessage = {
  place: string;
  player: number;
  type: "review_pointed";
}
export type HistoryPage = {
  games: PastGame[];
  next?: number;
}
export type PastGame = {
  game: GameHeading;
  view: View;
}
export type GameHeading = {
  code: string;
  finished_at?: number;
  inherited_moves?: number;
  name?: string;
  options: Options;
  own_map?: RoomMap;
  players: PastPlayer[];
  seat?: Seat;
  seat_history?: SeatEvent[];
  started_at: number;
  stopped_by?: StoppedBy;
  uploaded: boolean;
  variant: string;
}
export type PastPlayer = {
  color: Color;
  level?: string;
  name: string;
}
export type Results = {
  friends: FriendResults[];
  games: GameResults[];
}
export type FriendResults = {
  id: number;
  name: string;
  played: number;
  they_won: number;
  won: number;
}
export type GameResults = {
  played: number;
  variant: string;
  won: number;
}
export type Replay = {
  game: GameHeading;
  moves: ReplayMove[];
  seed?: string;
  seed_hash?: string;
  view: View;
}
export type ReplayMove = {
  at?: number;
  events: Events;
  patch: Patch;
  seat: Seat;
  timed_out?: boolean;
  transfers?: Transfers;
}
export type Statistics = {
  points: number[][];
  rolls: PastRoll[];
  transfers: Transfer[];
  turns: number[];
}
export type PastRoll = {
  dice: Dice;
  move: number;
  seat: Seat;
  yields: RollYield[];
}
export type RollYield = {
  blocked: number;
  expected: number;
  produced: number;
}
export type Transfer = {
  channel: Channel;
  gained: Goods;
  lost: Goods;
  move: number;
  seat: Seat;
}
export type Analysis = {
  chances: number[][];
  percent: number;
  reports?: SeatReport[];
  status: AnalysisStatus;
  swings: Swing[];
  team: boolean;
}
export type SeatReport = {
  cost: number;
  decisions: number;
  luck: number;
  mistakes: Mistake[];
  opening: OpeningReport;
}
export type Mistake = {
  better: Move;
  cost: number;
  move: number;
  played: Move;
  reason: CoachReason;
}
export type CoachReason = {
  args?: Arguments;
  key: PhraseKey;
  message: string;
}
export type OpeningReport = {
  chance: number;
  cost: number;
  grade?: OpeningGrade;
  mistake?: Mistake;
  placements: Placement[];
}
export type Placement = {
  corner: Corner;
  corners: CornerWorth[];
  move: number;
}
export type CornerWorth = {
  chance: number;
  corner: Corner;
}
export type Swing = {
  cause: SwingCause;
  change: number;
  move: number;
  played: Move;
  seat: Seat;
}
export type Advice = {
  forced: boolean;
  played: Move;
  seat: Seat;
  suggested?: Move;
}
export type Created = {
  code: string;
}
export type Retry = {
  default?: Move;
  legal: Legal;
  seat: Seat;
  view: View;
}
export type RetryVerdict = {
  best: Move;
  cost: number;
  grade: RetryGrade;
  played_cost: number;
  reason?: CoachReason;
}
export type AdminSummary = {
  backup_bytes: number;
  database_bytes: number;
  finished_games: number;
  free_bytes: number;
  has_password: boolean;
  last_backup_at?: number;
  lobbies: number;
  players: number;
  rooms_in_memory: number;
  running_games: number;
  sockets: number;
  started_at: number;
  version: string;
}
export type AdminRooms = {
  next?: number;
  rooms: AdminRoom[];
}
export type AdminRoom = {
  changed_at: number;
  code: string;
  seats: AdminSeat[];
  sockets: number;
  status: RoomStatus;
  title: string;
  title_key?: PhraseKey;
  uploaded: boolean;
  variant: string;
}
export type AdminSeat = {
  color: Color;
  kind: SeatKind;
  name: string;
}
export type AdminPlayers = {
  next?: number;
  players: AdminPlayer[];
}
export type AdminPlayer = {
  created_at: number;
  id: number;
  name: string;
  rooms: number;
  sockets: number;
}
export type AdminMaps = {
  maps: AdminMap[];
  next?: number;
}
export type AdminMap = {
  author: string;
  bytes: number;
  changed_at: number;
  id: string;
  name: string;
}
export type AdminKey = {
  key: string;
  pass?: string;
  public_url?: string;
}
export type Recovered = {
  name: string;
  pass?: string;
  rooms: string[];
  token: string;
}
export type OwnIdentity = {
  devices: DeviceInfo[];
  key_made_at?: number;
}
export type DeviceInfo = {
  browser?: string;
  current: boolean;
  id: string;
  online: boolean;
  seen_at?: number;
  system?: string;
}
export type KeyRequest = {
  key: string;
}
export type MergePreview = {
  me: PlayerSummary;
  owner: PlayerSummary;
  shared_game?: string;
}
export type PlayerSummary = {
  created_at: number;
  has_way_back: boolean;
  id: number;
  name: string;
  open_games: number;
  past_games: number;
}
export type NoticeSettings = {
  hosts: string[];
  ntfy?: string;
  push: boolean;
  push_key: string;
}
export type PushRequest = {
  auth: string;
  endpoint: string;
  language: Language;
  p256dh: string;
}
export type AddressRequest = {
  language: Language;
  url: string;
}
export type PushPayload = {
  body: string;
  room?: string;
  title: string;
  waiting: number;
}
export type NameRequest = {
  name: string;
}
export type NewSeason = {
  name: string;
  number: number;
}
export type JoinRequest = {
  invitation: string;
}
export type LeaguePreview = {
  founder: string;
  id?: number;
  members: number;
  name: string;
}
export type LeagueList = {
  leagues: ListedLeague[];
}
export type ListedLeague = {
  id: number;
  members: number;
  name: string;
  open_tables: number;
}
export type LeagueOverview = {
  founder: number;
  id: number;
  invitation?: string;
  me: number;
  members: LeagueMember[];
  name: string;
  posts_to_discord: boolean;
  revision: number;
  seasons: LeagueSeason[];
  tables: LeagueTable[];
}
export type LeagueMember = {
  id: number;
  name: string;
}
export type LeagueSeason = {
  began_at: number;
  name?: string;
  number: number;
}
export type LeagueTable = {
  changed_at: number;
  code: string;
  name?: string;
  seat?: Seat;
  seats: InvitationSeat[];
  spectators: boolean;
  status: RoomStatus;
  variant: string;
  waiting: Seat[];
}
export type LeagueResults = {
  champions: SeasonChampions[];
  games: LeagueGame[];
  page: number;
  pages: number;
  rated_at: number[];
  rows: LeagueRow[];
}
export type SeasonChampions = {
  players: LeagueMember[];
  season: number;
}
export type LeagueGame = {
  code: string;
  finished_at: number;
  name?: string;
  season: number;
  seats: LeagueSeat[];
  status: LeagueGameStatus;
  variant: string;
}
export type LeagueSeat = {
  change?: number;
  color: Color;
  name: string;
  out: boolean;
  place: number;
  points?: number;
  rating?: number;
  role: LeagueRole;
  stand_in: boolean;
  won: boolean;
}
export type LeagueRow = {
  games: number;
  name: string;
  player: number;
  points: number;
  provisional: boolean;
  quickest_win?: number;
  rank?: number;
  rated_games: number;
  rating?: number;
  ratings: number[];
  rivals: HeadToHead[];
  scored_games: number;
  solo_games: number;
  wins: number;
}
export type HeadToHead = {
  ahead: number;
  behind: number;
  level: number;
  rival: number;
}
export type MapListMessage = {
  maps: ListedMap[];
  type: "map_list";
}
export type ListedMap = {
  board: Board;
  key: string;
  max_seats: number;
  min_seats: number;
  refusal?: MapText;
}
export type MapText = {
  args?: Arguments;
  key: PhraseKey;
  message: string;
}
export type MapTemplatesMessage = {
  templates: MapTemplate[];
  type: "map_templates";
}
export type MapTemplate = {
  board: Board;
  file: MapFile;
  title: MapText;
}
export type MapFile = {
  automatic_harbors?: boolean;
  bonus?: number;
  fog: PoolEntry;
  format: string;
  harbor_pool: string[];
  harbors: HarborEntry[];
  hexes: HexEntry[];
  max_seats: number;
  min_seats: number;
  name?: string;
  pirate?: string;
  points?: number;
  pools: PoolEntry[];
  regions: string[][];
  robber?: string;
  spiral: boolean;
  start: string[];
  version: number;
}
export type PoolEntry = {
  automatic?: boolean;
  numbers: number[];
  terrains: string[];
}
export type HarborEntry = {
  edge: string;
  trade?: string;
}
export type HexEntry = {
  at: string;
  number?: number;
  pool?: number;
  terrain?: string;
}
export type MapReportMessage = {
  board?: Board;
  file: MapFile;
  games: MapGame[];
  left_out: MapText[];
  limits: MapLimits;
  problems: MapProblem[];
  type: "map_report";
}
export type MapGame = {
  max_seats: number;
  min_seats: number;
  note?: MapText;
  points?: number;
  refusal?: MapText;
  usual_seats: number;
  variant: string;
}
export type MapLimits = {
  bytes: number;
  hexes: number;
  maps: number;
  name_length: number;
}
export type MapProblem = {
  is_warning: boolean;
  places: string[];
  pool?: number;
  text: MapText;
}
export type MapTrialMessage = {
  finished: number;
  games: number;
  turns: number;
  type: "map_trial";
  wins: number[];
}
export type OwnMapsMessage = {
  limits: MapLimits;
  maps: OwnMap[];
  type: "own_maps";
}
export type OwnMap = {
  author: string;
  board: Board;
  changed_at: number;
  games: MapGame[];
  id: string;
  max_seats: number;
  min_seats: number;
  name: string;
  refusal?: MapText;
  version: number;
}
export type SavedMapMessage = {
  file: MapFile;
  is_mine: boolean;
  left_out: MapText[];
  map: OwnMap;
  type: "saved_map";
}
